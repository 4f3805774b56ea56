-- Breaks: awake.optional
-- The slot that holds `Awake` is overwritten only when a class has one.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

local last

alter(instances, "wake", function(wake, component, class)
	last = if class.Awake ~= nil then class else last
	wake(component, last or class)
end)
