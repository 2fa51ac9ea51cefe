#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

#include <set>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace sixiron {
namespace {

using Json = nlohmann::json;
using Adapter = valijson::adapters::NlohmannJsonAdapter;

Json parseFile(std::string_view relative) {
    return Json::parse(test::readFile(test::sourcePath(relative)));
}

struct Judges {
    Json source = parseFile("resources/golf.schema.json");
    valijson::Schema schema;

    Judges() { valijson::SchemaParser().populateSchema(Adapter(source), schema); }

    bool schemaTakes(const Json& project) const {
        return valijson::Validator().validate(schema, Adapter(project), nullptr);
    }

    static bool readerTakes(const Json& project) {
        try {
            readProject(project.dump());
            return true;
        } catch (const ReadError&) {
            return false;
        }
    }
};

/// Calls `visit` for every value inside `value`.
void walk(const Json& value, const Json::json_pointer& at, const auto& visit) {
    if (!value.is_structured())
        return;
    for (auto item = value.begin(); item != value.end(); ++item) {
        const Json::json_pointer inner =
            at / (value.is_object() ? item.key() : std::to_string(item - value.begin()));
        visit(inner, *item);
        walk(*item, inner, visit);
    }
}

TEST_CASE("the schema takes every bundled course") {
    const Judges judges;
    for (const auto& entry : std::filesystem::directory_iterator(test::sourcePath("resources/courses")))
        if (entry.path().extension() == ".json") {
            CAPTURE(entry.path());
            CHECK(judges.schemaTakes(Json::parse(test::readFile(entry.path()))));
        }
}

TEST_CASE("the schema and the reader agree on every key: its type, its range and whether it is required") {
    const Judges judges;
    const Json whole = parseFile("tests/core/course/version-2.golf.json");
    REQUIRE(judges.schemaTakes(whole));

    std::set<std::string> schemaKeys;
    std::set<double> bounds{1, 64, 100, 1024, 2048};
    walk(judges.source, Json::json_pointer(), [&](const Json::json_pointer& at, const Json& value) {
        if (!at.parent_pointer().empty() && at.parent_pointer().back() == "properties")
            schemaKeys.insert(at.back());
        if (at.back() == "minimum" || at.back() == "maximum")
            bounds.insert(value.get<double>());
    });

    walk(whole, Json::json_pointer(), [&](const Json::json_pointer& at, const Json& value) {
        schemaKeys.erase(at.back());
        const auto agree = [&](const Json& changed, const Json& tried) {
            CAPTURE(at.to_string(), tried.dump());
            CHECK(judges.schemaTakes(changed) == Judges::readerTakes(changed));
        };
        // That a shape's material exists is beyond a schema.
        const bool namesMaterial = at.back() == "material";
        const bool definesMaterial =
            at.to_string() == "/planets/0/materials" || at.to_string() == "/planets/0/materials/tar";
        if (!definesMaterial)
            agree(whole.patch({{{"op", "remove"}, {"path", at.to_string()}}}), "removed");

        std::vector<Json> tries{true, 3, Json::array({Json::array({1})})};
        if (!namesMaterial)
            tries.emplace_back("text");
        // One coordinate stands for all.
        const bool coordinate = whole[at.parent_pointer()].is_array() && !at.to_string().ends_with("tee/0");
        if (value.is_number() && !coordinate)
            for (const double bound : bounds) {
                if (bound == std::floor(bound))
                    tries.insert(tries.end(), {int(bound) - 1, int(bound), int(bound) + 1});
                else
                    tries.insert(tries.end(), {bound - 0.001, bound, bound + 0.001});
            }
        for (const Json& tried : tries) {
            Json changed = whole;
            changed[at] = tried;
            agree(changed, tried);
        }
    });
    CHECK(schemaKeys == std::set<std::string>{});
}

}  // namespace
}  // namespace sixiron
