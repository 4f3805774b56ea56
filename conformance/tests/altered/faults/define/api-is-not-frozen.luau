-- Breaks: define.sealed-libraries
-- The engine's tables are added after the sandbox was sealed.
local engine = require("@toolkit/engine")

function engine.seal() end
