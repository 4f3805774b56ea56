-- Breaks: awake.error-logged
-- The result of the protected call is not looked at.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "wake", pcall)
