-- Breaks: cleanup.destroy-disconnects
-- The loop over the entity's components stops at the first.
local teardown = require("@toolkit/teardown")

function teardown.entity(_, parts)
	local found = false
	for _, part in parts do
		if not (part.name and found) then
			teardown.part(part)
		end
		found = found or part.name ~= nil
	end
end
