-- Level: core
-- Profiles: components signal events binding
-- Waives: signal.error-logged
-- An error in a handler is dropped.
local dispatch = require("@toolkit/dispatch")
require("@toolkit/binding")

function dispatch.failed() end
