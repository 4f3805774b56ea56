-- Level: strict
-- Profiles: components signal events binding
-- Every stand-in of the toolkit with nothing altered, so that a fault is never caught for the toolkit's
-- sake.
require("@toolkit/teardown")
require("@toolkit/errors")
require("@toolkit/payloads")
require("@toolkit/migration")(function() end)
