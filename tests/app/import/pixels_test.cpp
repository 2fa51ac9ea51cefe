#include "app/import/messages.hpp"
#include "core/solver/open_area.hpp"
#include "tests/app/import/imported.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>

using namespace sixiron;
using namespace sixiron::test;

namespace {

using Places = std::vector<std::tuple<int, int, std::string>>;

void checkPlaces(const Imported& result, const Places& places) {
    for (const auto& [x, y, material] : places) {
        CAPTURE(x, y);
        CHECK(result.at(x, y) == material);
    }
}

std::string pngOf(QSize size, const QColor& background, const std::function<void(QPainter&)>& paint) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(background);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data().toStdString();
}

/// Three tiles of 40 px, with a margin and a spacing of 2: a red block, a green top left quarter that is
/// twice as wide as high, and a blue block.
const std::string sheet = pngOf({128, 44}, Qt::magenta, [](QPainter& painter) {
    painter.fillRect(2, 2, 40, 40, Qt::red);
    painter.fillRect(44, 2, 20, 10, Qt::green);
    painter.fillRect(86, 2, 40, 40, Qt::blue);
});

std::string tileset(const std::string& attributes = "", const std::string& tiles = "") {
    return R"(<tileset firstgid="1" tilewidth="40" tileheight="40" margin="2" spacing="2" )" + attributes +
           R"(><image source="sheet.png" trans="ff00ff"/>)" + tiles + "</tileset>";
}

/// A map of 8x5 tiles, which is one screen.
Imported readTiles(const std::string& content, const std::string& attributes = "",
                   std::map<std::string, std::string> files = {}) {
    files["sheet.png"] = sheet;
    return {
        importTiled(R"(<map orientation="orthogonal" width="8" height="5" tilewidth="40" tileheight="40" )" +
                        attributes + '>' + content + "</map>",
                    {}, [&](const std::string& name) {
                        return files.contains(name) ? files[name] : throw ImportError("no such file");
                    })};
}

/// `row` is the third, and the last is ground.
std::string layer(const std::string& row, const std::string& name = "Ground") {
    return R"(<layer width="8" height="5" name=")" + name +
           R"("><data encoding="csv">0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,0,)" + row +
           ",0,0,0,0,0,0,0,0,\n1,1,1,1,1,1,1,1</data></layer>";
}

QRgb artAt(const Imported& result, int x, int y) {
    return QImage::fromData(QByteArray::fromStdString(result.picture)).pixel(x, y);
}

}  // namespace

TEST_CASE("each drawing and map of the cases has its materials where they belong") {
    const std::map<std::string, Places> cases{
        {"colour-fallback.svg", {{160, 176, "water"}}},
        {"sheet-beats-attribute.svg", {{160, 176, "sand"}}},
        {"sheet-at-end.svg", {{160, 176, "water"}}},
        {"css-transform.svg", {{165, 150, "rock"}, {25, 25, "air"}}},
        {"quoted-url.svg", {{160, 155, "sand"}}},
        {"dashes.svg", {{80, 120, "rock"}, {120, 120, "air"}, {160, 120, "rock"}}},
        {"dull-colour-hazard.svg", {{160, 155, "rock"}}},
        {"clip.svg", {{160, 150, "rock"}, {85, 85, "air"}, {230, 150, "air"}}},
        {"symbol.svg", {{155, 145, "rock"}, {190, 145, "air"}}},
        {"big-percent.svg", {{160, 161, "grass"}}},
        {"tile-layer.tmx", {{100, 180, "tiles"}, {168, 130, "tiles"}, {100, 130, "air"}}},
        {"tile-objects.tmx", {{100, 185, "tiles"}, {160, 150, "tiles"}, {100, 150, "air"}}},
        {"draw-order.tmx", {{160, 168, "sand"}}},
        {"sealed-tee.tmx", {{157, 140, "air"}}}};
    for (const auto& [name, places] : cases) {
        CAPTURE(name);
        const Imported result{importFile(sourcePath("tests/app/import/cases") / name, {})};
        checkPlaces(result, places);
        CHECK(result.leftOut == Lines{});
        CHECK_FALSE(cupIsSealed(result.baked.hole));
        CHECK(result.noted(name == "big-percent.svg" ? "at 2,000% of" : "at 100% of"));
    }
}

TEST_CASE("messages are short, and have plain numbers") {
    CHECK(percentText(11.6) == "1,160%");
    CHECK(percentText(0.069) == "6.9%");
    CHECK(percentText(0.000025) == "0.0025%");
    CHECK(condensed({"a: off", "x", "b: off", "c: off", "x", "d: off", "e: off", "f: thin"}) ==
          Lines{"a; b; c and 2 more: off", "x", "f: thin"});
}

TEST_CASE("a tile layer is the same in every encoding, and in chunks") {
    // The tiles 0 0 1 0 over 1 1 1 1.
    const auto block = [](const std::string& data, const std::string& attributes = "") {
        return readTiles(tileset() + R"(<layer name="L" width="4" height="2">)" + data + "</layer>",
                         attributes)
            .hole;
    };
    const Hole csv = block(R"(<data encoding="csv">0,0,1,0,1,1,1,1</data>)");
    REQUIRE(csv.shapes.size() == 1);
    CHECK(csv.shapes[0].points.size() == 8);
    CHECK(
        block(
            R"(<data><tile/><tile gid="0"/><tile gid="1"/><tile/><tile gid="1"/><tile gid="1"/><tile gid="1"/>
        <tile gid="1"/></data>)") == csv);
    for (const auto& [method, text] :
         std::map<std::string, std::string>{{"", "AAAAAAAAAAABAAAAAAAAAAEAAAABAAAAAQAAAAEAAAA="},
                                            {"zlib", "eJxjYIAARiQaGQMAAGAABg=="},
                                            {"gzip", "H4sIAAAAAAACA2NggABGJBoZAwCPivTZIAAAAA=="},
                                            {"zstd", "KLUv/SAghQAAKAAAAQABBADAZCUAMPAAsA=="}}) {
        CAPTURE(method);
        CHECK(block(R"(<data encoding="base64" compression=")" + method + "\">\n " + text + "\n</data>") ==
              csv);
    }
    const Imported infinite = readTiles(tileset() + R"(<layer><data encoding="csv">
        <chunk x="-2" y="-9" width="2" height="2">0,0,1,1</chunk><chunk x="0" y="-9" width="2" height="2">1,0,1,1</chunk>
        </data></layer>)",
                                        R"(infinite="1")");
    checkPlaces(infinite, {{10, 130, "tiles"}, {150, 110, "air"}, {170, 50, "tiles"}, {250, 110, "air"}});
    CHECK_THROWS_WITH(block(R"(<data encoding="csv">1,1</data>)"),
                      "layer \"L\": it has 2 tiles, and its size is 4x2");
    CHECK_THROWS_AS(block(R"(<data encoding="base64" compression="zlib">AAAA</data>)"), ImportError);
}

TEST_CASE("a tile's opaque pixels are ground and its art is the picture, flipped as the map says") {
    // Plain; mirrored; upside down; transposed; and mirrored and transposed, which turns it clockwise.
    const Imported result =
        readTiles(tileset() + layer("0,2,2147483650,1073741826,536870914,2684354562,0,0"));
    checkPlaces(result, {{58, 88, "tiles"},
                         {62, 88, "air"},
                         {50, 92, "air"},
                         {102, 88, "tiles"},
                         {98, 88, "air"},
                         {138, 112, "tiles"},
                         {138, 108, "air"},
                         {168, 98, "tiles"},
                         {172, 88, "air"},
                         {232, 98, "tiles"},
                         {228, 88, "air"}});
    CHECK(artAt(result, 100, 89) == qRgb(0, 255, 0));
    CHECK(qAlpha(artAt(result, 99, 89)) == 0);
    CHECK(artAt(result, 319, 199) == qRgb(255, 0, 0));
    CHECK(result.pictured == std::set<std::string>{"tiles"});
}

TEST_CASE("collision shapes, classes and object alignment come from an external tileset") {
    const std::string set =
        tileset(R"(objectalignment="top")", R"(<tile id="1" type="coin"/><tile id="2" class="ice">
        <objectgroup><object x="0" y="40"><polygon points="0,0 40,-40 40,0"/></object></objectgroup></tile>)");
    const Imported result =
        readTiles(R"(<tileset firstgid="1" source="sets/a.tsx"/>)" + layer("0,3,0,0,0,0,0,2") +
                      R"(<objectgroup><object gid="2147483651" x="160" y="40" width="80" height="40"/>
        <object template="sets/t.tx" x="250" y="40"/></objectgroup>)",
                  "",
                  {{"sets/a.tsx", set},
                   {"sets/sheet.png", sheet},
                   {"sets/t.tx", R"(<template><tileset firstgid="5" source="a.tsx"/>
        <object gid="5" width="20" height="20"/></template>)"}});
    checkPlaces(result, {{62, 102, "ice"},
                         {58, 98, "air"},
                         {124, 46, "ice"},
                         {196, 44, "air"},
                         {190, 78, "ice"},
                         {241, 41, "tiles"},
                         {238, 41, "air"}});
    CHECK(artAt(result, 42, 82) == qRgb(0, 0, 255));
    CHECK(result.hole.coins == std::vector<Coin>{{{300, 100}}});
    CHECK(result.leftOut == Lines{});
}

TEST_CASE("a background is only art, and so is the sky of a layer that covers the map") {
    const Imported named =
        readTiles(tileset() + layer("3,3,3,3,3,3,3,3", "Background") + layer("0,0,1,0,0,0,0,0"));
    checkPlaces(named, {{20, 100, "air"}, {100, 100, "tiles"}});
    CHECK(artAt(named, 20, 100) == qRgb(0, 0, 255));
    CHECK(readTiles(tileset() + layer("0,0,1,0,0,0,0,0", "Background")).at(100, 100) == "tiles");

    std::string full = layer("3,3,1,3,3,3,3,3");
    for (std::size_t at = full.find("0,"); at != std::string::npos; at = full.find("0,"))
        full[at] = '3';
    checkPlaces(readTiles(tileset() + full), {{20, 100, "air"}, {100, 100, "tiles"}, {20, 190, "tiles"}});
}

TEST_CASE("tiles whose tileset is missing are blocks") {
    const Imported result =
        readTiles(R"(<tileset firstgid="1" source="lost.tsx"/>)" + layer("0,2,0,0,0,0,0,0"));
    checkPlaces(result, {{78, 118, "grass"}, {82, 118, "air"}});
    CHECK(result.leftOut == Lines{"the tileset lost.tsx: no such file"});
    CHECK(result.picture.empty());
}

TEST_CASE("the art is written over no other file, and changes the look of no other hole") {
    const TempDir folder;
    ImportedHole imported =
        readTiles(tileset("", R"(<tile id="2" class="ice"/>)") + layer("0,3,0,0,0,0,0,0"));
    imported.hole.name = "cave";
    writeFile(folder / "cave-art.png", "mine");
    for (int time = 0; time < 2; ++time)
        CHECK(savePicture(imported, folder.path()) == folder / "cave-art-2.png");
    CHECK(imported.hole.picture == "cave-art-2.png");
    CHECK(readFile(folder / "cave-art.png") == "mine");

    Planet fresh, icy{.holes = {{.shapes = {{"ice"}}}}};
    prepareFor(fresh, imported);
    prepareFor(icy, imported);
    CHECK(fresh.look.materials["ice"].pattern == "picture");
    CHECK(icy.look.materials["ice"].pattern.empty());
    CHECK(icy.look.materials["tiles"].pattern == "picture");
}

TEST_CASE("a PNG is traced by colour, and a soft edge leaves no skin of another material") {
    const QColor background = GENERATE(QColor(Qt::transparent), QColor(90, 150, 255), QColor(Qt::white));
    const int scale = GENERATE(1, 3);
    const auto paint = [&](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(40, 160, 40));
        painter.drawPolygon(QPolygonF({{0, 170}, {200, 170}, {320, 130}, {320, 200}, {0, 200}}));
        painter.fillRect(100, 170, 40, 12, QColor(230, 40, 20));
        painter.setBrush(Qt::gray);
        painter.drawEllipse(QPointF(160, 80), 20, 20);
    };
    const Imported result{importPng(pngOf(QSize(320, 200) * scale, background, paint), {})};
    checkPlaces(result, {{60, 170, "grass"},
                         {60, 169, "air"},
                         {120, 170, "lava"},
                         {120, 183, "grass"},
                         {260, 151, "grass"},
                         {260, 148, "air"},
                         {160, 61, "rock"},
                         {144, 64, "air"}});
    REQUIRE(result.hole.shapes.size() == 3);
    CHECK(result.hole.shapes[0].points.size() < 20);
    CHECK(result.errors().empty());
}

TEST_CASE("a PNG that cannot be traced says why") {
    CHECK_THROWS_WITH(importPng("not a picture", {}), Catch::Matchers::StartsWith("it is not a PNG"));
    CHECK_THROWS_WITH(
        importPng(pngOf({9, 9}, Qt::blue, [](QPainter&) {}), {}),
        "it has no shapes that can be imported. Left out: the colour #0000ff: it was taken for the sky");
}

TEST_CASE("an import can be cancelled") {
    for (const char* name : {"clip.svg", "tile-layer.tmx"})
        CHECK_THROWS_AS(
            importFile(sourcePath("tests/app/import/cases") / name, {}, {.cancelled = [] { return true; }}),
            SearchCancelled);
}
