-- Breaks: authority.bound-on-read
-- A method that is given another instance of its class takes the emitter from that `self`.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "read", function(read, component, key)
	local value = read(component, key)
	return if type(value) ~= "function" then value else function(...)
		for _, other in instances.cache do
			if other.instance == ... and other ~= component and other.name == component.name then
				return read(other, key)(...)
			end
		end
		return value(...)
	end
end)
