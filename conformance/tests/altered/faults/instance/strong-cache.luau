-- Breaks: instance.weak-cache
-- The cache of instances is an ordinary table.
local instances = require("@toolkit/instances")

setmetatable(instances.cache, nil)
