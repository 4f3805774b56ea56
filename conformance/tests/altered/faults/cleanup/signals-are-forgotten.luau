-- Breaks: cleanup.destroy-disconnects
-- Teardown covers the events of components, and not the entity's ordinary signals.
local teardown = require("@toolkit/teardown")

function teardown.entity(_, parts)
	for _, part in parts do
		if part.name then
			teardown.part(part)
		end
	end
end
