#include "core/analysis/solver.hpp"
#include "core/solver/open_area.hpp"
#include "tests/app/import/imported.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/courses.hpp"

using namespace sixiron;
using namespace sixiron::test;

namespace {

const std::string lawn = R"(<rect y="170" width="320" height="30" fill="green"/>)";

std::string svg(const std::string& body, const std::string& viewBox = "0 0 320 200") {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:ink="urn:ink" viewBox=")" + viewBox + "\">" +
           body + "</svg>";
}

Imported draw(const std::string& body, const std::string& viewBox = "0 0 320 200") {
    return {importSvg(svg(body, viewBox), {})};
}

}  // namespace

TEST_CASE("basic shapes, paths and transforms land where the drawing has them") {
    const Imported result = draw(lawn + R"svg(
        <defs><rect id="brick" width="10" height="10" fill="gray"/></defs>
        <circle cx="100" cy="60" r="20" fill="gray"/>
        <g transform="translate(200,100)"><rect transform="rotate(90)" width="40" height="10" fill="yellow"/></g>
        <path d="M240,100 q20,-60 40,0 z" fill="magenta"/>
        <polygon points="10,100 50,100 10,60" fill="white"/>
        <use href="#brick" x="140" y="120"/>)svg");
    CHECK(result.at(100, 41) == "rock");
    CHECK(result.at(116, 44) == "air");
    CHECK(result.at(195, 138) == "sand");
    CHECK(result.at(205, 105) == "air");
    CHECK(result.at(260, 72) == "rubber");  // A quadratic curve reaches half way to its control point.
    CHECK(result.at(260, 68) == "air");
    CHECK(result.at(15, 95) == "ice");
    CHECK(result.at(145, 125) == "rock");
    CHECK(result.hole.shapes.front().points.size() == 4);
    CHECK(result.leftOut.empty());
    CHECK(result.errors().empty());
}

TEST_CASE("colours in every CSS form choose materials, and dull greys are rock") {
    const std::map<std::string, Lines> colours{
        {"grass", {"forestgreen", "lime", "darkseagreen", "rgb(0 50% 0 / 80%)", "var(--missing, green)"}},
        {"rock", {"black", "gray", "saddlebrown", "slategray", "lightslategray", "#607d8b", "rosybrown"}},
        {"sand", {"gold", "tan", "hsl(50deg 100% 50%)", "color-mix(in srgb, gold, tan)", "url(#dots)"}},
        {"ice", {"white", "cyan", "lightblue"}},
        {"lava", {"red", "orangered", "#f00c"}},
        {"rubber", {"purple", "pink", "color-mix(in srgb, red 50%, blue)"}},
        {"water",
         {"blue", "dodgerblue", "steelblue", "navy", "url(#blues)", "currentColor", "var(--pond)",
          "light-dark(blue, red)"}}};
    for (const auto& [material, list] : colours) {
        std::string body = R"(<style>svg{--pond:#1060e0;color:blue}</style>
            <linearGradient id="blues"><stop stop-color="blue"/><stop offset="1" stop-color="navy"/></linearGradient>
            <pattern id="dots" width=".5" height=".5"><circle cx="3" cy="3" r="3" fill="gold"/></pattern>)" +
                           lawn;
        for (std::size_t i = 0; i < list.size(); ++i)
            body += R"(<rect y="50" width="20" height="20" x=")" + std::to_string(60 + 24 * i) +
                    R"(" style="fill:)" + list[i] + "\"/>";
        const Imported result = draw(body);
        for (int x = 70; const std::string& colour : list) {
            CAPTURE(colour);
            CHECK(result.at(std::exchange(x, x + 24), 60) == material);
        }
        CHECK(result.leftOut == Lines{});
    }
}

TEST_CASE("the newer colour spaces give the colours of the CSS standard's examples") {
    const auto [colour, plain] =
        GENERATE(table<std::string, std::string>({{"hwb(150 20% 10%)", "#33e68c"},
                                                  {"lab(29.2345% 39.3825 20.0664)", "#7d2329"},
                                                  {"lch(52.2345% 72.2 56.2)", "#c65d06"},
                                                  {"oklab(40.101% 0.1147 0.0453)", "#7d2329"},
                                                  {"oklch(59.686% 0.15619 49.7694)", "#c65d06"},
                                                  {"color(srgb 0 0.4 100%)", "#0066ff"}}));
    CAPTURE(colour);
    const Imported result = draw(R"(<rect y="170" width="320" height="30" fill=")" + colour + "\"/>");
    CHECK_THAT(result.notes.front(), Catch::Matchers::StartsWith(plain));
}

TEST_CASE("masks, clips, nested drawings, borders and markers come in as a browser shows them") {
    const Imported result = draw(lawn + R"svg(<style>g > rect:nth-child(2){fill:gold}</style>
        <mask id="m"><rect width="320" height="200" fill="white"/><circle cx="50" cy="70" r="10"/></mask>
        <g opacity=".8" mask="url(#m)"><rect x="20" y="50" width="30" height="40"/><rect x="50" y="50" width="30" height="40"/></g>
        <clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".5" height="1"/></clipPath>
        <rect x="90" y="50" width="40" height="20" clip-path="url(#c)"/>
        <svg x="140" y="50" width="20" height="20" viewBox="0 0 2 2"><rect y="1" width="9" height="9"/></svg>
        <rect x="90" y="50" width="20" height="20" transform="scale(2 1)" fill="blue" stroke="purple" stroke-width="4"/>
        <marker id="k" markerUnits="userSpaceOnUse" markerWidth="9" markerHeight="9"><rect width="9" height="9" fill="white"/></marker>
        <path d="M250 60h30" stroke="black" stroke-width="4" marker-end="url(#k)"/>
        <path d="M100 120h0" stroke="black" stroke-width="12" stroke-linecap="round"/>)svg");
    const std::vector<std::tuple<int, int, std::string>> places{
        {38, 70, "rock"},    {42, 70, "air"},     {58, 70, "air"},    {62, 70, "sand"},  {108, 60, "rock"},
        {112, 60, "air"},    {150, 58, "air"},    {158, 68, "rock"},  {162, 68, "air"},  {150, 72, "air"},
        {177, 60, "rubber"}, {183, 60, "rubber"}, {185, 60, "water"}, {200, 47, "air"},  {200, 53, "water"},
        {260, 61, "rock"},   {248, 60, "air"},    {286, 66, "ice"},   {103, 122, "rock"}};
    for (const auto& [x, y, material] : places) {
        CAPTURE(x, y);
        CHECK(result.at(x, y) == material);
    }
    CHECK(result.leftOut == Lines{});
}

TEST_CASE("a drawing takes style sheets and parts from its folder, and names those that are not there") {
    const TempDir folder;
    writeFile(folder / "look.css", ".pond{fill:blue}");
    writeFile(folder / "parts.svg", svg(R"(<rect id="crate" width="9" height="9" fill="gold"/>)"));
    writeFile(folder / "hole.svg", R"(<?xml-stylesheet type="text/css" href="look.css"?>)" + svg(lawn + R"(
        <style>@import url("lost.css");</style><rect class="pond" x="150" y="170" width="20" height="9"/>
        <use href="parts.svg#crate" x="100" y="100"/><use href="#nothing"/>)"));
    const Imported result{importFile(folder / "hole.svg", {})};
    CHECK(result.at(160, 174) == "water");
    CHECK(result.at(104, 104) == "sand");
    CHECK(result.leftOut ==
          Lines{"the style sheet \"lost.css\": there is no such file in the drawing's folder",
                "a use of \"#nothing\": the drawing has no such id"});
}

TEST_CASE("CSS that the library passes over is named") {
    const Imported result = draw(lawn + R"svg(<style>.a{--x:red} .b{--x:blue} rect:hover{fill:teal}</style>
        <rect class="a" x="99" y="99" width="9" height="9" style="fill:var(--x); transform:rotate(1deg)"/>
        <rect x="150" y="99" width="9" height="9" style="clip-path:circle(40%)"/>)svg");
    CHECK(result.leftOut == Lines{"the CSS \"fill:var(--x)\": librsvg does not read it",
                                  "the CSS \"clip-path:circle(40%)\": librsvg does not read it"});
}

TEST_CASE("lengths may be percentages or have units, and colours may be rgba() or hsl()") {
    const Imported result = draw(R"svg(<rect y="80%" width="100%" height="20%" fill="rgba(0, 128, 0, 0.9)"/>
        <rect x="1in" y="12.7mm" width="36pt" height="10" style="fill:hsl(50,100%,50%)"/>)svg");
    CHECK(result.at(319, 160) == "grass");
    CHECK(result.at(319, 159) == "air");
    CHECK(result.at(96, 48) == "sand");
    CHECK(result.at(143, 57) == "sand");
    CHECK(result.at(144, 57) == "air");
}

TEST_CASE("a drawing that fills whatever window it gets is drawn in one screen") {
    const Imported result{
        importSvg(R"(<svg width="100%" height="100%"><rect y="80%" width="100%" height="20%"/></svg>)", {})};
    CHECK(result.hole.screens == 1);
    CHECK(result.at(319, 160) == "rock");
    CHECK(result.at(319, 159) == "air");
}

TEST_CASE("a hole in a shape shows what is behind it") {
    const std::string ring =
        R"(<path fill="gray" fill-rule="evenodd" d="M100,40h80v80h-80z M120,60h40v40h-40z"/>)";
    const Imported alone = draw(lawn + ring);
    CHECK(alone.at(140, 80) == "air");
    CHECK(alone.at(110, 80) == "rock");

    const Imported over = draw(lawn + R"(<rect x="130" y="70" width="20" height="20" fill="gold"/>)" + ring);
    CHECK(over.at(140, 80) == "sand");
    CHECK(over.at(124, 80) == "air");
    CHECK(over.at(140, 50) == "rock");

    const Imported wound = draw(lawn + R"(<path fill="gray" d="M100,40h80v80h-80z M120,60h40v40h-40z"/>)");
    CHECK(wound.at(140, 80) == "rock");
}

TEST_CASE("a line without a fill becomes a strip of ground") {
    const Imported result = draw(R"(<path d="M0,100H320" fill="none" stroke="green" stroke-width="10"/>)");
    CHECK(result.at(160, 96) == "grass");
    CHECK(result.at(160, 106) == "air");
    CHECK(result.errors().empty());
}

TEST_CASE("a drawing is fitted to the screen with its proportions") {
    const Imported wide = draw(R"(<rect y="500" width="3200" height="500" fill="green"/>)", "0 0 3200 1000");
    CHECK(wide.hole.screens == 2);
    CHECK(wide.at(639, 101) == "grass");
    CHECK(wide.at(639, 99) == "air");

    const Imported square =
        draw(R"(<rect x="30" y="10" width="50" height="50" fill="green"/>)", "0 0 100 100");
    const auto& points = square.hole.shapes.front().points;
    CHECK(std::count(points.begin(), points.end(), Point{160 - 88, 24}) == 1);
    CHECK(std::count(points.begin(), points.end(), Point{160 + 88, 200}) == 1);
    CHECK(square.errors().empty());
}

TEST_CASE("whatever a drawing loses is listed") {
    const Imported result = draw(R"svg(<style>.gone{display:none}</style>
        <rect width="320" height="200" fill="skyblue"/>)svg" +
                                 lawn + R"svg(
        <text x="5" y="20">Hole <tspan>one</tspan></text>
        <image id="photo" href="photo.png" width="9" height="9"/>
        <g ink:label="Sketch" style="display: none"><rect x="100" y="50" width="30" height="30"/></g>
        <circle class="gone" id="sun" cx="115" cy="65" r="9"/>
        <filter id="f"><feGaussianBlur stdDeviation="2"/></filter>
        <rect x="200" y="50" width="9" height="9" filter="url(#f)" stroke="red" stroke-width=".2"/>
        <rect x="100" y="170" width="30" height="9" opacity=".2"/>
        <rect x="400" y="50" width="9" height="9"/>)svg");
    CHECK(result.leftOut ==
          Lines{"image \"photo\"", "text \"Hole one\"", "hidden layer \"Sketch\"", "hidden circle \"sun\"",
                "rect: it is off the page, or has no size",
                "the #87ceeb shape at 0, 0: it was taken for the sky",
                "the #000000 shape at 100, 170: it is faint, and was taken for a shadow or a shine",
                "filters and blend modes: their shapes came in without them",
                "the #ff0000 border at 200, 50: it is thinner than a pixel"});
    CHECK(result.at(204, 54) == "rock");
    CHECK(result.at(115, 65) == "air");
}

TEST_CASE("elements named tee and cup mark them, and are not ground") {
    const Imported result = draw(lawn + R"svg(<circle id="tee" cx="250" cy="150" r="5"/>
        <g transform="translate(40,0)"><rect ink:label="Cup" x="10" y="140" width="20" height="20"/></g>)svg");
    CHECK(result.hole.tee == Point{250, 150});
    CHECK(result.hole.cup == Point{60, 150});
    CHECK(result.hole.shapes.size() == 1);
}

TEST_CASE("every drawing gets a tee and a cup that pass the check") {
    const std::string body = GENERATE(
        as<std::string>{}, R"(<rect y="100" width="320" height="100" fill="blue"/>)",
        R"(<polygon points="100,200 160,20 220,200"/>)", R"(<rect x="150" y="100" width="4" height="4"/>)",
        R"(<rect y="5" width="320" height="100" fill="red"/>)",
        R"(<path fill-rule="evenodd" d="M0,0h320v200h-320z M20,60h280v100h-280z"/>)",
        lawn + R"(<rect x="150" width="20" height="200"/><circle id="cup" cx="160" cy="100" r="2"/>)",
        lawn + R"(<circle id="tee" cx="2" cy="100" r="2"/><circle id="cup" cx="900" cy="100" r="2"/>)");
    CAPTURE(body);
    const Imported result = draw(body);
    CHECK(result.errors().empty());
    CHECK(std::abs(result.hole.tee.x - result.hole.cup.x) >= 24);
}

TEST_CASE("the tee and the cup are never on two sides of a wall") {
    const std::string tee = R"(<circle id="tee" cx="60" cy="140" r="2"/>)";
    const std::string cup = R"(<circle id="cup" cx="260" cy="140" r="2"/>)";
    const std::string cells =
        R"(<path fill-rule="evenodd" d="M0 0h320v200H0z M50 130h20v20H50z M250 130h20v20h-20z"/>)";
    const std::string shafts =
        R"(<path fill-rule="evenodd" d="M0 0h320v200H0z M50 0h20v150H50z M250 0h20v150h-20z"/>)";
    const std::string wall = lawn + R"(<rect x="150" width="20" height="200"/>)";
    const std::string body = GENERATE_COPY(cells + tee + cup, cells + cup, shafts + tee, wall + tee + cup,
                                           wall + R"(<rect id="door" x="90" width="9" height="170"/>
        <circle id="switch" cx="260" cy="100" r="3"/><circle id="cup" cx="125" cy="140" r="2"/>)" +
                                               tee);
    CAPTURE(body);
    const Imported result = draw(body);
    CHECK(result.errors().empty());
    CHECK_FALSE(cupIsSealed(result.baked.hole));
}

TEST_CASE("an unmarked tee and cup are put where the hole can be finished, and its par is automatic") {
    // The golfer cannot carry the gap between the two ends.
    const Imported result = draw(R"(<rect y="170" width="200" height="30" fill="green"/>
                                    <rect x="612" y="170" width="28" height="30" fill="green"/>)",
                                 "0 0 640 200");
    CHECK_FALSE(result.hole.par);
    CHECK(solve(result.baked.hole, SolveOptions::quick()).suggestedPar.value_or(99) <= 3);
    CHECK(std::max(result.hole.tee.x, result.hole.cup.x) < 200);

    const Imported marked =
        draw(R"(<rect y="170" width="100" height="30"/><rect x="600" y="170" width="40" height="30"/>
        <circle id="tee" cx="20" cy="150" r="2"/><circle id="cup" cx="620" cy="150" r="2"/>)",
             "0 0 640 200");
    CHECK(marked.hole.cup == Point{620, 150});
    CHECK(marked.noted("cannot finish"));
}

TEST_CASE("a drawing too rich for the C64's memory is put on fewer screens") {
    std::string body = R"(<rect y="170" width="1280" height="30" fill="green"/>)";
    for (int i = 0; i < 400; ++i)
        body += "<circle cx=\"" + std::to_string(i / 5 * 16 + 8) + "\" cy=\"" +
                std::to_string(i % 5 * 24 + i * 7 % 9 + 20) + "\" r=\"" +
                std::to_string(3 + i * i % 37 / 10.0) + "\"/>";
    const Imported result = draw(body, "0 0 1280 200");
    CHECK(result.hole.screens < 4);
    CHECK(result.noted("would not fit the C64's memory"));
    CHECK(result.errors().empty());
}

TEST_CASE("a drawing that multiplies itself is refused") {
    std::string body = R"(<rect id="n0" width="9" height="9"/>)";
    for (int level = 1; level < 40; ++level) {
        const std::string use = "<use href=\"#n" + std::to_string(level - 1) + "\"/>";
        body += "<g id=\"n" + std::to_string(level) + "\">" + use + use + "</g>";
    }
    const std::string message = "it draws more than 200,000 elements, or a <use> of itself";
    CHECK_THROWS_WITH(draw(body), message);
    CHECK_THROWS_WITH(draw(R"(<g id="a"><use href="#a"/></g>)"), message);
}

TEST_CASE("a drawing that cannot be a hole says why") {
    CHECK_THROWS_WITH(importSvg("<svg>\n<g></svg>", {}), "line 2: Opening and ending tag mismatch.");
    CHECK_THROWS_WITH(importSvg("<html/>", {}), "it is not an SVG drawing: it starts with <html>");
    CHECK_THROWS_WITH(draw("<text>Hi</text>"),
                      "it has no shapes that can be imported. Left out: text \"Hi\"");
    CHECK_THROWS_AS(importSvg("", {}), ImportError);
}

TEST_CASE("sixiron import writes a project that sixiron check accepts") {
    const TempDir folder;
    const std::string program = buildPath("bin/sixiron");
    writeFile(folder / "Dunes.SVG", svg(lawn + "<text>Fore</text>"));
    const ProgramResult done =
        runProgram({program, "import", folder / "Dunes.SVG", "-o", folder / "out.golf.json"});
    CHECK(done.status == 0);
    CHECK(done.out.find("Left out: text \"Fore\"") != std::string::npos);
    CHECK(runProgram({program, "check", folder / "out.golf.json"}).status == 0);

    writeFile(folder / "bad.svg", "<svg");
    CHECK(runProgram({program, "import", folder / "bad.svg", "-o", folder / "out.golf.json"}).status == 2);
    CHECK(readProject(readFile(folder / "out.golf.json")).project.planets.at(0).holes.at(0).name == "Dunes");
}
