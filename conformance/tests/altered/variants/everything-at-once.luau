-- Level: core
-- Profiles: components signal events binding
-- Waives: signal.immediate signal.oldest-first payload.defaults reload.new-field-default general.string-errors
-- As many freedoms as one engine can take.
-- `teardown` must be the first to alter `World`, so the variant that uses it leads.
for _, name in {
	"remove-keeps-connections",
	"other-wording",
	"errors-have-no-position",
	"errors-are-objects",
	"deferred-dispatch",
	"newest-first",
	"snapshot-dispatch",
	"unlogged-handler-errors",
	"trailing-nils-dropped",
	"second-disconnect-raises",
	"no-connected-flag",
	"disconnect-all-is-final",
	"added-fields-start-at-zero",
	"awake-runs-again-on-reload",
	"held-instances-end-at-a-reload",
	"instances-last-one-step",
	"shared-globals",
	"failed-load-keeps-its-defines",
	"names-live-after-the-load",
	"empty-defaults-refused",
	"classes-stay-open",
	"awake-on-its-own-thread",
	"second-add-replaces",
	"numeric-strings-are-numbers",
	"terse-instance-errors",
	"faces-are-userdata",
	"lacking-key-raises",
	"emitter-gives-nil-for-undeclared",
	"entries-ignore-self",
	"undeclared-members-accepted",
	"payload-passed-as-it-is",
	"missing-members-refused",
	"torn-down-events-are-silent",
	"closures-have-no-emitter",
	"scripts-see-internals",
} do
	require(`@variants/{name}`)
end
