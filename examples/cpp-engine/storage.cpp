#include "storage.hpp"

#include <utility>

namespace {

Fields migrate(const Fields& old, Fields defaults) {
    for (auto& [name, value] : defaults) {
        const auto kept = old.find(name);
        if (kept != old.end() && kept->second.index() == value.index()) {
            value = kept->second;
        }
    }
    return defaults;
}

} // namespace

const char* kind_name(const Value& value) {
    return std::holds_alternative<bool>(value) ? "Bool" : "F64";
}

void Storage::define(const std::string& type, const Fields& defaults) {
    schemas_[type] = defaults;
    for (auto& [handle, component] : components_) {
        if (component.type == type) {
            component.fields = migrate(component.fields, defaults);
        }
    }
}

const Fields* Storage::schema(const std::string& type) const {
    const auto found = schemas_.find(type);
    return found == schemas_.end() ? nullptr : &found->second;
}

void Storage::on_add(std::function<void(Handle)> hook) {
    on_add_ = std::move(hook);
}

std::optional<Handle> Storage::add(const std::string& entity, const std::string& type) {
    const Fields* defaults = schema(type);
    if (!defaults || find(entity, type)) {
        return std::nullopt;
    }
    const Handle handle = next_handle_++;
    components_[handle] = {type, *defaults};
    entities_[entity][type] = handle;
    if (on_add_) {
        on_add_(handle);
    }
    return handle;
}

void Storage::remove(const std::string& entity, const std::string& type) {
    if (const auto handle = find(entity, type)) {
        components_.erase(*handle);
        entities_[entity].erase(type);
    }
}

void Storage::destroy(const std::string& entity) {
    for (const auto& [type, handle] : entities_[entity]) {
        components_.erase(handle);
    }
    entities_.erase(entity);
}

std::optional<Handle> Storage::find(const std::string& entity, const std::string& type) const {
    const auto handles = entities_.find(entity);
    if (handles == entities_.end()) {
        return std::nullopt;
    }
    const auto found = handles->second.find(type);
    return found == handles->second.end() ? std::nullopt : std::optional(found->second);
}

Component* Storage::get(Handle handle) {
    const auto found = components_.find(handle);
    return found == components_.end() ? nullptr : &found->second;
}
