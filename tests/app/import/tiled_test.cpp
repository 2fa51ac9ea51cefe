#include "app/services/files.hpp"
#include "core/course/project_file.hpp"
#include "tests/app/import/imported.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

/// A map of one screen, with a lawn.
std::string tmx(const std::string& layers) {
    return R"(<map orientation="orthogonal" width="40" height="25" tilewidth="8" tileheight="8">
              <objectgroup><object id="1" x="0" y="170" width="320" height="30"/></objectgroup>)" +
           layers + "</map>";
}

Imported read(const std::string& map, const Planet& planet = {}) {
    return {importTiled(map, {planet},
                        [](const std::string&) -> std::string { throw ImportError("no such file"); })};
}

Imported objects(const std::string& xml) {
    return read(tmx("<objectgroup>" + xml + "</objectgroup>"));
}

}  // namespace

TEST_CASE("each kind of Tiled object becomes ground, turned about its origin") {
    const Imported result = objects(R"(
        <object type="rock" x="40" y="40" width="40" height="20"><ellipse/></object>
        <object class="Ice" x="120" y="40" width="40" height="10" rotation="90"/>
        <object name="Sand trap 2" x="160" y="80"><polygon points="0,0 40,0 0,-40"/></object>
        <object type="rubber" x="220" y="60"><polyline points="0,0 40,0 40,40"/></object>
        <object type="air" x="150" y="160" width="20" height="40"/>
        <object type="rock decor" x="60" y="120" width="20" height="20"/>)");
    CHECK(result.at(60, 41) == "rock");
    CHECK(result.at(42, 41) == "air");
    CHECK(result.at(115, 75) == "ice");
    CHECK(result.at(125, 45) == "air");
    CHECK(result.at(165, 75) == "sand");
    CHECK(result.at(240, 60) == "rubber");
    CHECK(result.at(250, 70) == "air");
    CHECK(result.at(160, 190) == "air");
    CHECK(result.at(70, 130) == "rock decor");
    CHECK(result.errors().empty());
}

TEST_CASE("only a name that says nothing else is a cut") {
    const Imported result = objects(R"(<object name="Mid-air platform" x="100" y="100" width="30" height="9"/>
        <object name="air vent, rock" x="200" y="100" width="30" height="9"/>
        <object name="Air pocket 2" x="150" y="180" width="30" height="9"/>)");
    CHECK(result.at(110, 104) == "grass");
    CHECK(result.at(210, 104) == "rock");
    CHECK(result.at(160, 184) == "air");
}

TEST_CASE("objects are drawn from the top down unless their layer says otherwise, and a cut still cuts") {
    const std::string things = R"(<object type="sand" x="100" y="101" width="30" height="9"/>
        <object type="rock" x="90" y="100" width="90" height="30"/><object type="air" x="150" y="90" width="9" height="60"/>)";
    const Imported topDown = objects(things);
    CHECK(topDown.at(110, 104) == "sand");
    CHECK(topDown.at(154, 110) == "air");
    CHECK(read(tmx(R"(<objectgroup draworder="index">)" + things + "</objectgroup>")).at(110, 104) == "rock");
}

TEST_CASE("a map in JSON gives the same hole as in XML, with the offsets of nested groups added up") {
    const Imported xml = read(tmx(R"(<group offsetx="100" offsety="10"><group name="Rock" offsety="20.5">
        <objectgroup offsetx="5"><object x="1" y="2"><polygon points="0,0 30,0 30,30"/></object>
        <object name="Cup" x="100" y="100"><point/></object></objectgroup></group></group>)"));
    const Imported json =
        read("\xEF\xBB\xBF"
             R"({"type": "map", "width": 40, "height": 25, "tilewidth": 8, "tileheight": 8, "layers": [
        {"type": "objectgroup", "objects": [{"x": 0, "y": 170, "width": 320, "height": 30}]},
        {"type": "group", "offsetx": 100, "offsety": 10, "layers": [
          {"type": "group", "name": "Rock", "offsety": 20.5, "layers": [
            {"type": "objectgroup", "offsetx": 5, "objects": [
              {"x": 1, "y": 2, "polygon": [{"x": 0, "y": 0}, {"x": 30, "y": 0}, {"x": 30, "y": 30}]},
              {"name": "Cup", "point": true, "x": 100, "y": 100}]}]}]}]})");
    CHECK(xml.hole == json.hole);
    const Shape& triangle = xml.hole.shapes.at(1);
    CHECK(triangle.material == "rock");
    CHECK(std::count(triangle.points.begin(), triangle.points.end(), Point{106, 32.5}) == 1);
    CHECK(xml.hole.cup == Point{205, 130.5});
    CHECK(xml.hole.tee.x < 60);
}

TEST_CASE("an object takes from its template what it does not say itself") {
    const TempDir folder;
    std::filesystem::create_directory(folder / "parts");
    writeFile(folder / "parts/ball.tx",
              R"(<template><object type="rubber" width="20" height="20"><ellipse/></object></template>)");
    writeFile(folder / "wedge.tj",
              R"({"type": "template", "object": {"polygon": [{"x":0,"y":0},{"x":30,"y":0},{"x":0,"y":30}],
                                       "properties": [{"name": "material", "value": "ice"}]}})");
    writeFile(folder / "map.tmx", tmx(R"(<objectgroup><object template="parts/ball.tx" x="50" y="50"/>
        <object template="parts/ball.tx" type="sand" x="100" y="50" width="60"/>
        <object template="wedge.tj" x="200" y="50"/><object id="9" template="lost.tx" x="0" y="0"/></objectgroup>)"));
    const Imported result{importFile(folder / "map.tmx", {})};
    CHECK(result.at(60, 60) == "rubber");
    CHECK(result.at(51, 51) == "air");
    CHECK(result.at(155, 60) == "sand");
    CHECK(result.at(205, 55) == "ice");
    REQUIRE(result.leftOut.size() == 1);
    CHECK(result.leftOut[0].starts_with("object 9: its template lost.tx cannot be read"));
}

TEST_CASE("objects mark the tee, the cup, pegs and movers") {
    const Imported result = objects(R"(<object type="tee" x="280" y="150"><point/></object>
        <object name="Flag" gid="3" x="40" y="170" width="8" height="16"/>
        <object name="peg 1" x="100" y="100" width="12" height="12"><ellipse/></object>
        <object type="mover" x="150" y="80"><polyline points="0,0 40,10"/></object>)");
    CHECK(result.hole.tee == Point{280, 150});
    CHECK(result.hole.cup == Point{44, 162});
    CHECK(result.hole.pegs == std::vector<Peg>{{{106, 106}, 6}});
    CHECK(result.hole.movers.at(0).path == std::vector<Point>{{150, 80}, {190, 90}});
    CHECK(result.errors().empty());
}

TEST_CASE("a buried tee is moved to the surface, and the designer is told") {
    const Imported result = objects(R"(<object type="tee" x="100" y="190"><point/></object>)");
    CHECK(result.hole.tee.x == 100);
    CHECK(result.noted("The tee cannot be at 100, 190"));
    CHECK(result.errors().empty());
}

TEST_CASE("a class may name one of the planet's own materials, and an unknown one is reported") {
    const std::string map =
        tmx(R"(<objectgroup><object type="Moon Dust" x="9" y="50" width="9" height="9"/></objectgroup>)");
    CHECK(read(map, {.materials = {{"moon dust", {}}}}).hole.shapes.at(1).material == "moon dust");
    CHECK(read(map).hole.shapes.at(1).material == "grass");
    CHECK(read(map).noted("\"Moon Dust\""));
}

TEST_CASE("whatever a map loses is listed") {
    const Imported result = read(tmx(R"(<imagelayer name="Sky"><image source="sky.png"/></imagelayer>
        <group name="Old" visible="0"><objectgroup><object x="9" y="9" width="90" height="90"/></objectgroup></group>
        <objectgroup><object name="Sign" width="8" height="8"><text>Hi</text></object>
        <object id="6" visible="0" width="80" height="80"/><object id="7" x="5" y="5"><point/></object></objectgroup>)"));
    CHECK(result.leftOut == Lines{"the picture sky.png: no such file", "hidden layer \"Old\"",
                                  "text object \"Sign\"", "hidden object 6",
                                  "object 7: it is a point, and names no tee, cup or element"});
    CHECK(result.hole.shapes.size() == 1);
}

TEST_CASE("a map in JSON may have more tiles than a project has values") {
    std::string tiles = "0";
    while (tiles.size() < 2 * maxJsonValues - 1)
        tiles += ",0";
    CHECK(read(R"({"layers": [{"type": "tilelayer", "width": 1500, "height": 1000, "data": [)" + tiles +
               R"(]}, {"type": "objectgroup",
        "objects": [{"width": 320, "height": 30}]}]})")
              .at(160, 195) == "grass");
}

TEST_CASE("a map that cannot be read says where and why") {
    CHECK_THROWS_WITH(objects(R"(<object id="2" x="1,5"/>)"),
                      "object 2: x is \"1,5\", and should be a number such as 12.5, under a billion");
    CHECK_THROWS_AS(objects(R"(<object x="nan"/>)"), ImportError);
    CHECK_THROWS_WITH(read("{\n\"layers\": [,]}"), Catch::Matchers::StartsWith("line 2, column 12: "));
    CHECK_THROWS_WITH(read("<tileset/>"), "it is not a Tiled map, or has no layers");
    CHECK_THROWS_WITH(read(R"(<map><layer name="Ground"/></map>)"), "it has no shapes");
    std::string deep = "<map>";
    for (int depth = 0; depth < 100'000; ++depth)
        deep += "<group>";
    CHECK_THROWS_WITH(read(deep), "line 1: groups are nested more than 100 deep");
    CHECK_THROWS_AS(importFile("course.golf.json", {}), FileError);
}
