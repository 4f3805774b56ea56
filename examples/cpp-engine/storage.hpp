// The engine's component storage. It knows nothing of Luau.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>

// A field's kind is the alternative that it holds.
using Value = std::variant<double, bool>;

const char* kind_name(const Value& value);

// Values by field name. The map's order is the layout, sorted by name.
using Fields = std::map<std::string, Value>;

// Names one component. Handles are never reused, so a stale one finds nothing.
using Handle = std::uint64_t;

struct Component {
    std::string type;
    Fields fields;
};

class Storage {
public:
    // Registers a Schema, or replaces it and migrates its components by field name.
    void define(const std::string& type, const Fields& defaults);
    [[nodiscard]] const Fields* schema(const std::string& type) const;

    // The hook runs inside every add, once the defaults are written. It may change the storage.
    void on_add(std::function<void(Handle)> hook);

    // Fails if the type is undefined or the entity already has it.
    std::optional<Handle> add(const std::string& entity, const std::string& type);
    void remove(const std::string& entity, const std::string& type);
    void destroy(const std::string& entity);

    [[nodiscard]] std::optional<Handle> find(const std::string& entity, const std::string& type) const;

    // Null once the component is gone. Do not keep the pointer across a call into a script.
    Component* get(Handle handle);

private:
    std::map<std::string, Fields> schemas_;
    std::map<std::string, std::map<std::string, Handle>> entities_;
    std::map<Handle, Component> components_;
    std::function<void(Handle)> on_add_;
    Handle next_handle_ = 1;
};
