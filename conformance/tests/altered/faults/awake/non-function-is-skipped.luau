-- Breaks: awake.not-a-function
-- The test for a missing `Awake` is `lua_isfunction`.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "wake", function(wake, component, class)
	if type(class.Awake) == "function" then
		wake(component, class)
	end
end)
