-- Breaks: cleanup.destroy-disconnects
-- An entity has one slot for a signal, and each new one overwrites it.
local teardown = require("@toolkit/teardown")

function teardown.entity(_, parts)
	local last
	for _, part in parts do
		if part.name then
			teardown.part(part)
		else
			last = part
		end
	end
	return last and teardown.part(last)
end
