-- Level: core
-- Profiles: components signal events binding
-- Waives: authority.closure-keeps-emitter
-- What is a fault at strict is lawful at core.
require("@faults/authority/closure-loses-its-emitter")
