// The protocol: one JSON request per line on stdin, one reply per line on stdout.
#include "test_host.hpp"

#include <nlohmann/json.hpp>

#include <iostream>
#include <memory>

using nlohmann::json;

static json encode(const Outcome& outcome) {
    json reply = {{"prints", outcome.prints}};
    for (const Error& log : outcome.logs) {
        reply["logs"].push_back({{"message", log.message}, {"traceback", log.traceback}});
    }
    if (outcome.error) {
        reply["error"] = outcome.error->message;
        reply["traceback"] = outcome.error->traceback;
    }
    return reply;
}

static json answer(std::unique_ptr<TestHost>& host, const json& request) {
    const std::string op = request.at("op");
    if (op == "hello") {
        return {{"protocol", 1}, {"name", "cpp-engine"}, {"version", "1.0.0"},
                {"profiles", json::array({"components"})}, {"level", "core"}};
    }
    if (op == "reset") {
        host = std::make_unique<TestHost>();
        return json::object();
    }
    if (op == "load") {
        return encode(host->load(request.at("name"), request.at("source")));
    }
    if (op == "run") {
        return encode(host->run(request.at("name"), request.at("source")));
    }
    if (op == "add") {
        return encode(host->add(request.at("entity"), request.at("component")));
    }
    return {{"error", "unknown op: " + op}};
}

int main() try {
    auto host = std::make_unique<TestHost>();
    for (std::string line; std::getline(std::cin, line);) {
        const json request = json::parse(line);
        json reply = answer(host, request);
        reply["id"] = request.at("id");
        // Luau strings need not be UTF-8. The runner waits for the line, so flush it.
        std::cout << reply.dump(-1, ' ', false, json::error_handler_t::replace) << std::endl;
    }
} catch (const std::exception& error) {
    std::cerr << "cpp-engine: " << error.what() << '\n';
    return 1;
}
