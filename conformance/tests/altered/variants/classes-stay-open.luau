-- Level: core
-- Profiles: components signal events binding
-- Waives: define.class-frozen
-- A class can be changed after its load.
local instances = require("@toolkit/instances")

function instances.freezeClass() end
