#include "app/services/check.hpp"
#include "app/services/export.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/solver_scenes.hpp"

namespace sixiron {
namespace {

TEST_CASE("a hole that is run alone shows the automatic par that an export gives it") {
    Project project = test::weakProject(test::sandyHole(120));
    const auto gameWith = [&](std::optional<int> par) {
        project.planets[0].holes[0].par = par;
        return prepareHole(project, {}, "", "").files.front().content;
    };
    const std::string automatic = gameWith({});
    const std::optional<int> exported = checkProject(project, {.solve = true}).holes.at(0).par;
    CHECK((automatic == gameWith(exported)));
    CHECK((automatic != gameWith(3)));
}

}  // namespace
}  // namespace sixiron
