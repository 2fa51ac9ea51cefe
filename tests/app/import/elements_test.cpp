#include "tests/app/import/imported.hpp"
#include "tests/support/catch.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

Imported tiled(const std::string& objects, const std::string& layers = "") {
    return {importTiled(
        R"(<map width="40" height="25" tilewidth="8" tileheight="8"><objectgroup draworder="index">
        <object x="0" y="170" width="320" height="30"/><object name="tee" x="20" y="160"><point/></object>
        <object name="cup" x="290" y="160"><point/></object>)" +
            objects + "</objectgroup>" + layers + "</map>",
        {}, {})};
}

Imported fromSvg(const std::string& body, const std::string& page = R"(viewBox="0 0 320 200")") {
    return {importSvg(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:ink="urn:ink" )" + page + R"(>
        <rect y="170" width="320" height="30" fill="green"/><circle id="tee" cx="20" cy="160" r="2"/>
        <circle id="cup" cx="290" cy="160" r="2"/>)" +
                          body + "</svg>",
                      {})};
}

/// What both files in the next test hold.
void checkEveryElement(const Imported& result) {
    const Hole& hole = result.hole;
    CHECK(hole.zones == std::vector<Zone>{{{{60, 20}, {80, 20}, {80, 50}, {60, 50}}, {3, -15}, 0.5},
                                          {{{90, 20}, {100, 20}, {90, 50}}, {0, -20}}});
    CHECK(hole.wells == std::vector<Well>{{{130, 40}, 20, -5}, {{180, 30}, 10, 10, true}});
    CHECK(hole.portals ==
          std::vector<Portal>{{{40, 80}, {240, 60}, 8, 90, false}, {{210, 20}, {300, 20}, 6}});
    CHECK(hole.switches == std::vector<Switch>{{{100, 120}, "red", 5}, {{120, 120}, "blue", 5}});
    CHECK(hole.coins == std::vector<Coin>{{{50, 100}}, {{60, 100}}});
    CHECK(hole.movers ==
          std::vector<Mover>{{.path = {{150, 80}, {190, 90}}, .period = 512, .hazard = true, .length = 20},
                             {.path = {{270, 60}}, .radius = 4, .length = 40, .angle = 90, .turns = 1}});
    REQUIRE(hole.shapes.size() == 6);
    CHECK(hole.shapes[1].openedBy == "red");
    CHECK(hole.shapes[2].closedBy == "blue");
    CHECK(hole.shapes[3].breakable);
    CHECK(hole.shapes[3].material == "ice");
    CHECK(result.at(70, 171) == "rock belt -3");
    CHECK(result.at(130, 171) == "rubber kick 5");
    CHECK(result.materials ==
          std::map<std::string, MaterialOverride>{{"rock belt -3", {0.65, 0.3, {}, -3, 0}},
                                                  {"rubber kick 5", {0.85, 0.5, {}, 0, 5}}});
    CHECK(result.leftOut == Lines{});
    CHECK(result.errors().empty());
}

}  // namespace

TEST_CASE("a Tiled map gives every element by its class or name, with its properties") {
    const Imported result = tiled(R"(
        <object type="zone" x="60" y="20" width="20" height="30"><properties>
          <property name="Force" value="3, -15"/><property name="drag" type="float" value="0.5"/></properties></object>
        <object name="Fan 2" x="90" y="20"><polygon points="0,0 10,0 0,30"/></object>
        <object name="well pull=-5" x="110" y="20" width="40" height="40"><ellipse/></object>
        <object class="BlackHole" x="170" y="20" width="20" height="20"><ellipse/></object>
        <object type="portal" x="40" y="80"><polyline points="0,0 200,-20"/><properties>
          <property name="turn" value="90"/><property name="both ways" type="bool" value="false"/></properties></object>
        <object name="portal a" x="204" y="14" width="12" height="12"/>
        <object name="portal a" x="300" y="20"><point/></object>
        <object type="switch" name="red" x="95" y="115" width="10" height="10"/>
        <object id="40" name="Switch blue" x="115" y="115" width="10" height="10"/>
        <object type="mover" x="150" y="80"><polyline points="0,0 40,10"/><properties><property name="period" value="512"/>
          <property name="hazard" value="true"/><property name="length" value="20"/></properties></object>
        <object type="blade" x="266" y="36" width="8" height="48"/>
        <object type="door" name="Red" x="200" y="130" width="8" height="40"/>
        <object type="rock" x="220" y="140" width="30" height="4"><properties>
          <property name="closed_by" type="object" value="40"/></properties></object>
        <object name="breakable ice" x="160" y="140" width="10" height="30"/>
        <object type="rock belt" x="60" y="170" width="30" height="4"><properties>
          <property name="belt" value="-3"/></properties></object>
        <object type="spring" name="rubber" x="120" y="170" width="20" height="4"/>)",
                                  R"(<objectgroup name="Coins"><object x="50" y="100"><point/></object>
        <object x="56" y="96" width="8" height="8"/></objectgroup>)");
    checkEveryElement(result);
    CHECK_FALSE(result.noted("Classes"));
}

TEST_CASE("an SVG drawing gives every element by its class or name, with its data attributes") {
    checkEveryElement(fromSvg(R"svg(
        <defs><g id="coin"><circle r="3" fill="gold" stroke="black"/></g></defs>
        <rect class="st0 zone" x="60" y="20" width="20" height="30" data-force="3 -15" data-drag=".5" opacity=".2"/>
        <polygon id="fan2" points="90,20 100,20 90,50" fill="none" stroke="blue"/>
        <circle ink:label="well pull=-5" cx="130" cy="40" r="20"/>
        <g id="black-hole" transform="translate(180 30)"><circle r="10"/></g>
        <line class="portal" x1="40" y1="80" x2="240" y2="60" stroke="red" data-turn="90" data-both-ways="false"/>
        <g id="portals"><circle cx="210" cy="20" r="6"/><circle cx="300" cy="20" r="6"/></g>
        <circle id="switch-red" cx="100" cy="120" r="5"/><circle data-name="Switch blue" cx="120" cy="120" r="5"/>
        <use href="#coin" x="50" y="100"/><use href="#coin" x="60" y="100"/>
        <path ink:label="hazard mover period=512 length=20" d="M150 80l40 10" fill="none" stroke="black"/>
        <rect id="blade" x="266" y="36" width="8" height="48"/>
        <rect id="door-red" x="200" y="130" width="8" height="40"/>
        <rect class="bridge blue" x="220" y="140" width="30" height="4"/>
        <rect class="breakable" x="160" y="140" width="10" height="30" fill="white"/>
        <rect id="belt" data-belt="-3" x="60" y="170" width="30" height="4" fill="blue"/>
        <rect id="spring" x="120" y="170" width="20" height="4" fill="purple"/>)svg"));
}

TEST_CASE("elements are scaled with the ground, and change nothing else of a drawing without a page") {
    const std::string rock = R"(<rect x="100" y="100" width="20" height="20"/>)";
    const Imported plain = fromSvg(rock, "");
    const Imported marked = fromSvg(
        R"(<g id="coins"><circle cx="160" cy="150" r="3"/><circle cx="160" cy="150" r="1"/></g>)" + rock, "");
    CHECK(marked.hole.shapes == plain.hole.shapes);
    CHECK(marked.hole.coins == std::vector<Coin>{{{320, 100}}});  // What is drawn is 320x100: two screens.
    CHECK(marked.leftOut ==
          Lines{"the coin at 159, 149: it lies within another, and was taken for a detail of that"});

    const Hole half =
        importSvg(R"(<svg viewBox="0 0 640 400"><rect y="340" width="640" height="60" fill="green"/>
        <circle id="well" cx="300" cy="100" r="60" data-pull="4"/></svg>)",
                  {})
            .hole;
    CHECK(half.wells == std::vector<Well>{{{150, 50}, 30, 4}});
}

TEST_CASE("ground that is only named like an element stays ground") {
    const Imported result = tiled(R"(<object name="Wishing well" x="60" y="150" width="10" height="20"/>
        <object type="rock" name="Coin" x="100" y="150" width="10" height="20"/>
        <object name="Bridge" x="140" y="150" width="30" height="4"/>)");
    CHECK(result.at(65, 160) == "grass");
    CHECK(result.at(105, 160) == "rock");
    CHECK(result.at(150, 151) == "grass");
    CHECK(result.noted("The bridge is plain ground, since it names no switch: object \"Bridge\"."));
    CHECK(result.errors().empty());
}

TEST_CASE("a door takes the only switch, and a cup that a portal leads to stays in its sealed room") {
    const Imported result = tiled(R"(<object type="rock" x="240" y="100" width="80" height="80"/>
        <object type="air" x="250" y="110" width="60" height="60"/>
        <object id="7" type="portal" x="280" y="130"><point/></object>
        <object type="portal" x="100" y="160"><point/><properties><property name="to" value="7"/></properties></object>
        <object type="switch" x="50" y="160"><point/></object><object type="door" x="70" y="120" width="6" height="50"/>)");
    CHECK(result.hole.portals == std::vector<Portal>{{{100, 160}, {280, 130}}});
    CHECK(result.hole.cup == Point{290, 160});
    CHECK(result.hole.shapes.back().openedBy == "switch");
    CHECK(result.errors().empty());
}

TEST_CASE("a property or an element that cannot be used is listed") {
    const Imported result = tiled(R"(<object id="1" type="well" x="100" y="50"><point/><properties>
          <property name="pull" value="1,5"/><property name="raduis" value="9"/></properties></object>
        <object id="2" type="portal turn=10" x="40" y="80"><polyline points="0,0 200,-20"/></object>
        <object id="3" type="zone" x="9" y="9"><point/></object><object id="4" type="coin" x="400" y="9"><point/></object>
        <object id="5" type="portal" x="9" y="9"><point/></object>)");
    CHECK(result.hole.wells == std::vector<Well>{{{100, 50}}});
    REQUIRE(result.leftOut.size() == 6);
    CHECK(result.leftOut[0] == "object 1: its pull is \"1,5\", and should be a number from -75 to 75");
    CHECK(result.leftOut[1] == "object 1: unknown property \"raduis\"; did you mean \"radius\"?");
    CHECK(result.leftOut[2].starts_with("object 2: its turn is \"10\", and should be -360, -315,"));
    CHECK(Lines(result.leftOut.begin() + 3, result.leftOut.end()) ==
          Lines{"object 3: a zone needs an outline", "object 4: the coin is off the page",
                "object 5: a portal needs a second end, or to be a line"});
}
