-- Breaks: awake.optional
-- `Awake` is called without a look at whether it is there.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")

alter(instances, "wake", function(wake, component, class)
	if class.Awake == nil then
		engine.raise("attempt to call a nil value")
	end
	wake(component, class)
end)
