-- Breaks: cleanup.others-stay
-- All sourced signals are in one list, which a destroy clears.
local teardown = require("@toolkit/teardown")
local alter = require("@toolkit/alter")

alter(teardown, "entity", function(original, entity, parts)
	original(entity, parts)
	for _, others in teardown.parts do
		for _, part in others do
			if not part.name then
				teardown.part(part)
			end
		end
	end
end)
