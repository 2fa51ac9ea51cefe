#include "core/course/element_kind.hpp"
#include "core/course/materials.hpp"
#include "core/course/project_file.hpp"
#include "tests/generated/generated.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace sixiron::generated {
namespace {

using Json = nlohmann::ordered_json;

Json number(double value) {
    return value == std::floor(value) ? Json(static_cast<int>(value)) : Json(value);
}

Json reference(std::string_view name) {
    return {{"$ref", "#/definitions/" + std::string(name)}};
}

Json typeOf(const Field& /*field*/, bool usual) {
    return {{"type", "boolean"}, {"default", usual}};
}

Json typeOf(const Field& field, double usual) {
    return {{"type", "number"},
            {"minimum", number(field.range.min)},
            {"maximum", number(field.range.max)},
            {"default", number(usual)}};
}

Json typeOf(const Field& field, int usual) {
    Json type = typeOf(field, double(usual));
    type["type"] = "integer";
    return field.choices.empty() ? type : Json{{"enum", field.choices}, {"default", usual}};
}

Json typeOf(const Field& field, const std::string& /*usual*/) {
    Json type{{"type", "string"}};
    if (field.names == Names::Material)
        (type["examples"] = materialNames({})).push_back(airName);
    return type;
}

Json typeOf(const Field& field, Force /*usual*/) {
    return {{"type", "array"}, {"minItems", 2}, {"maxItems", 2}, {"items", typeOf(field, 0.0)}};
}

Json typeOf(const Field& /*field*/, Point /*usual*/) {
    return reference("point");
}

Json typeOf(const Field& field, const std::vector<Point>& /*usual*/) {
    return {{"type", "array"},
            {"minItems", number(field.range.min)},
            {"maxItems", maxPointsInHole},
            {"items", reference("point")}};
}

Json typeOf(const Field& /*field*/, const std::vector<int>& /*usual*/) {
    return {
        {"type", "array"}, {"maxItems", maxPointsInHole}, {"items", {{"type", "integer"}, {"minimum", 0}}}};
}

Json definitionOf(const ElementKind& kind) {
    Json definition{{"type", "object"}, {"required", Json::array()}};
    for (const Field& field : kind.defaults()) {
        Json& property = definition["properties"][std::string(field.key)];
        property["description"] =
            std::string(field.help) + (field.unit.empty() ? "" : ", in ") + std::string(field.unit) + '.';
        property.update(std::visit([&](const auto* usual) { return typeOf(field, *usual); }, field.value));
        if (field.required)
            definition["required"].push_back(field.key);
    }
    return definition;
}

/// An object of properties or definitions gets a line for each, and a single property goes on one line.
std::string layOut(const Json& value, const std::string& indent) {
    const auto nests = [](const Json& member) { return member.is_object() && !member.contains("$ref"); };
    if (!value.is_object())
        return value.dump();
    const bool tall = value.contains("properties") ||
                      (!value.contains("type") && std::any_of(value.begin(), value.end(), nests));
    const std::string gap = tall ? '\n' + indent + "  " : "";
    std::string text;
    for (const auto& [key, member] : value.items())
        text += (text.empty() ? ""
                 : tall       ? ","
                              : ", ") +
                gap + Json(key).dump() + ": " + layOut(member, indent + "  ");
    return '{' + text + (tall ? '\n' + indent : "") + '}';
}

}  // namespace

std::string schema(const std::string& before) {
    Json whole = Json::parse(before);
    for (const ElementKind* kind : elementKinds()) {
        whole["definitions"][std::string(kind->name)] = definitionOf(*kind);
        whole["definitions"]["hole"]["properties"][std::string(kind->key)] = {
            {"type", "array"},
            {"maxItems", std::max(kind->limit, maxListLength)},
            {"items", reference(kind->name)}};
    }
    return layOut(whole, "") + '\n';
}

}  // namespace sixiron::generated
