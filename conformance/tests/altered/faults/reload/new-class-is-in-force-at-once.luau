-- Breaks: reload.atomic
-- A reload stages its Schemas, but `define` swaps the class on the spot.
local instances = require("@toolkit/instances")
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")

alter(instances, "member", function(member, class, key)
	for name, definition in if engine.loading then definitions.latest else {} do
		if definitions.current[name].class == class then
			return member(definition.class, key)
		end
	end
	return member(class, key)
end)
