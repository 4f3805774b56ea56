-- Breaks: cleanup.destroy-disconnects
-- Teardown covers ordinary signals, and the events of components were never registered with it.
local teardown = require("@toolkit/teardown")

function teardown.entity(_, parts)
	for _, part in parts do
		if not part.name then
			teardown.part(part)
		end
	end
end
