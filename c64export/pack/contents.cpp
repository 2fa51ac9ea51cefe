#include "c64export/pack/contents.hpp"

#include "c64export/art/font.hpp"
#include "c64export/art/orrery.hpp"
#include "c64export/art/screens.hpp"
#include "c64export/art/sprites.hpp"
#include "c64export/explore/items.hpp"
#include "c64export/media/d64.hpp"
#include "c64export/media/petscii.hpp"
#include "c64export/pack/film_items.hpp"
#include "c64export/pack/hole_item.hpp"
#include "c64export/pack/locks.hpp"
#include "c64export/pack/pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace sixiron {
namespace {

constexpr std::size_t spritesAddress = 0xD000;
constexpr std::size_t bitmapAddress = 0xE000;
constexpr std::size_t lineBytes = pageColumns + 1;
constexpr std::size_t firstLine = 51;  ///< Of the picture, on the raster.
constexpr int hasRoute = 0x80;
constexpr std::size_t menusOverlay = 1;
/// The most by which a stream ends above what it unpacks to, in a picture that will not pack.
constexpr std::size_t streamOverhang = 160;
/// With a gap after them, for the start of the next stream.
constexpr std::size_t titleColourBytes = 2001 + 32;

/// Fills the screen. A picture that leaves room has the author and what to press below it, in the mode for
/// text.
Picture withTitleText(Picture picture, const Project& project, const Font& font) {
    constexpr Cell blank{{0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF}};
    if (picture.rows == pageRows)
        return picture;
    picture.columns = pageColumns;
    picture.rows = pageRows;
    picture.cells.resize(std::size_t{pageColumns} * pageRows, blank);
    for (const TextLine& line : titleLines(project))
        for (int column = line.column; const char letter : line.text) {
            Cell& cell = picture.at(column++, line.row);
            std::ranges::transform(font.glyph(letter), cell.bits.begin(), std::bit_not<std::uint8_t>());
            cell.screen = line.colour;
        }
    return picture;
}

/// The bitmap goes straight to its place, and the colours to the work area. They come in as many parts as it
/// takes for each to be fetched to below the menus.
std::vector<Item> titleItems(const Picture& picture, const MemoryPlan& plan) {
    const Chunk whole{bitmapAddress, vicBytes(picture, 0)};
    const std::size_t coloursAt = bitmapAddress + picture.cells.size() * cellSize;
    Chunk colours = whole.slice(coloursAt, whole.end());
    colours.address = plan.base;
    const std::size_t room = addressOf("MENUS_start") - plan.base - streamOverhang;

    std::vector<Item> parts{{whole.slice(bitmapAddress, coloursAt), colours}};
    packItems(parts);
    if (streamOf(parts.front()).size() <= room)
        return parts;
    parts.clear();
    for (std::size_t at = bitmapAddress; at < coloursAt; at += room)
        parts.push_back({whole.slice(at, std::min(at + room, coloursAt))});
    parts.push_back({colours});
    return parts;
}

/// Adds an error unless so many bytes fit between the cues and the menus.
bool leavesRoom(const Contents& contents, std::size_t bytes, std::string path, std::string_view what,
                std::vector<Problem>& problems) {
    const std::size_t end = contents.plan.base + bytes + streamOverhang;
    if (end <= addressOf("MENUS_start"))
        return true;
    problems.push_back(
        {Severity::Error, std::move(path),
         fmt::format("the menus lack {} bytes of memory for {}; shorten a line, or the tune of the "
                     "title or of the ending, which with their players take {} bytes",
                     end - addressOf("MENUS_start"), what, contents.plan.base - tuneStart)});
    return false;
}

/// Twin: Page in runtime/menu/planets.s. The line is left out if there is no room for it.
Item planetItem(const Project& project, std::size_t index, const Artwork& artwork, const Cue& sound,
                const Contents& contents, std::vector<Problem>& problems) {
    const Planet& planet = project.planets[index];
    const ByteString lines = encodeLines(planetLines(project, index));
    const ByteString locked = encodeLines(lockLines(project, index));
    Chunk body{0, lines};
    appendBytes(body.bytes, locked);
    appendBytes(body.bytes, encodePicture(drawPlanet(planet, artwork).picture));
    const std::size_t lineOffset = body.bytes.size();
    const std::string path = fmt::format("planets[{}]", index);
    if (leavesRoom(contents, lineOffset, path, "this planet's picture", problems) && !sound.line.empty()) {
        if (leavesRoom(contents, lineOffset + sound.line.size(), path + ".speech",
                       sound.lineIsDefault ? "this planet's name, so it is not said" : "this planet's line",
                       problems))
            appendBytes(body.bytes, sound.line);
        else if (sound.lineIsDefault)
            problems.back().severity = Severity::Warning;
    }
    body.address = addressOf("MENUS_start") - streamOverhang - body.bytes.size();

    const Lock lock = lockOf(project, index);
    Chunk page{addressOf("planet_page")};
    for (const std::size_t address :
         {body.address + lines.size() + locked.size(), body.address, body.address + lines.size()})
        appendWord(page.bytes, address);
    for (const int number :
         {lock.score == 0 ? 0 : lock.score + 1, lock.coins, medalScore(planet, Medal::Gold) + 1,
          medalScore(planet, Medal::Silver) + 1, medalScore(planet, Medal::Bronze) + 1, coinsOn(planet)})
        appendWord(page.bytes, static_cast<std::size_t>(number));
    appendText(page.bytes, toPetscii(planet.name).text, planetNameLetters + 1);
    appendWord(page.bytes, body.bytes.size() > lineOffset ? body.address + lineOffset : 0);
    return {page, body};
}

void addPlanets(Contents& contents, const Project& project, const Artwork& artwork,
                const GameOptions& options, std::vector<Problem>& problems) {
    contents.planets = contents.items.size();
    contents.pictureArea = addressOf("MENUS_start");
    for (const std::size_t index : playedPlanets(project)) {
        Item page = planetItem(project, index, artwork, options.sound.planet(index), contents, problems);
        contents.pictureArea = std::min(contents.pictureArea, page.back().address);
        contents.add(std::move(page));
    }
    contents.planetsEnd = contents.items.size();
    // A file of scores is read to the work area behind the pictures' back.
    if (!options.singleFile && contents.plan.base + contents.plan.scores.fileBytes() > contents.pictureArea)
        return;
    for (std::size_t number = contents.planets; number < contents.items.size(); ++number)
        contents.items[number].insert(contents.items[number].begin(),
                                      variable("picture_in", number - contents.planets + 1));
}

Chunk menuCode(const Project& project, const MemoryPlan& plan) {
    Chunk menus = programPart("MENUS");
    menus.setText("game_title", titleText(project.title), lineBytes);
    menus.setByte("has_closing_words", endingWords(project.game.ending).lines.empty() ? 0 : 1);
    menus.setWord("game_id", gameId(project));
    menus.setWord("scores_at", plan.scoresAt);
    menus.setWord("tables_at", plan.scoresAt + plan.scores.tables);
    ByteString parts;
    for (const std::size_t offset : plan.scores.parts)
        appendWord(parts, offset);
    menus.set("score_parts", parts);
    menus.setByte("score_part_count", parts.size() - 2);
    return menus;
}

/// Nothing in it depends on the project, so it is packed once.
const Item& playItem() {
    static const Item item = [] {
        Item made{variable("play_in", 1), programPart("PLAY")};
        packItems({&made, 1});
        return made;
    }();
    return item;
}

Chunk catalogueOf(const Project& project, const GameOptions& options, const Contents& contents) {
    const MemoryPlan& plan = contents.plan;
    Chunk catalogue{plan.top, ByteString(plan.places - plan.top)};
    const auto at = [&](std::size_t address) { return &catalogue.bytes.at(address - plan.top); };
    const std::vector<HoleRef> refs = allHoles(project);
    std::uint8_t* first = at(plan.planetFirsts);
    for (std::size_t i = 0; i < refs.size(); ++i) {
        const int par = project.planets[refs[i].planet].holes[refs[i].hole].par.value_or(defaultPar);
        const bool route = i < options.routes.size() && !options.routes[i].empty();
        *at(plan.pars + i) = static_cast<std::uint8_t>(std::clamp(par, 1, 99) | (route ? hasRoute : 0));
        if (refs[i].hole == 0)
            *first++ = static_cast<std::uint8_t>(i);
    }
    *first = static_cast<std::uint8_t>(refs.size());
    for (const std::size_t planet : playedPlanets(project))
        *++first = static_cast<std::uint8_t>(contents.cues.rounds[planet]);
    std::copy_n(project.game.key.begin(), plan.scoresAt - plan.key, at(plan.key));
    return catalogue;
}

ByteString golferColours(const Sprite& golfer) {
    ByteString inks{colours::pink, colours::cyan, colours::lightGreen, colours::yellow};
    std::ranges::replace(inks, golfer.colour, colours::pink);
    inks.front() = golfer.colour;
    return inks;
}

/// Twin: runtime/storage/catalogue.s.
Chunk lowMemory(const Project& project, const Artwork& artwork, const GameOptions& options,
                const Contents& contents) {
    const MemoryPlan& plan = contents.plan;
    Chunk low = programPart("LOW");
    ByteString tables;
    for (const std::size_t address :
         {plan.pars, plan.planetFirsts, plan.scoresAt + plan.scores.coins, plan.scoresAt + plan.scores.aces})
        appendWord(tables, address);
    low.set("catalogue_tables", tables);
    low.setByte("hole_count", allHoles(project).size());
    low.setByte("planet_count", playedPlanets(project).size());
    const int start = options.selfPlay == SelfPlay::Off || options.explore.hole != 0
                          ? options.startHole
                          : std::max(options.startHole, 1);
    low.setByte("start_hole", static_cast<std::size_t>(start));
    low.setByte("self_play", static_cast<std::size_t>(options.selfPlay));
    low.setByte("stroke_limit", static_cast<std::size_t>(std::clamp(project.game.strokeLimit, 1, 99)));
    low.setWord("work_area", plan.base);
    low.setWord("menus_item", contents.menus);
    low.setWord("title_item", contents.title);
    low.setWord("play_item", contents.play);
    low.setWord("cue_items", contents.firstCue - 1);
    low.setByte("title_cue", contents.cues.title);
    low.setByte("ending_cue", contents.cues.ending);
    low.setWord("planet_items", contents.planets);
    low.setWord("hole_items", contents.holes);

    const SpriteSet sprites(artwork);
    const Sprite golfer = sprites.golfer();
    low.set("golfer_colours", golferColours(golfer));
    // Unlike the kit, the game has the flag in front of the golfer.
    low.setByte("own_multicolour",
                unsigned{golfer.multicolour} << 3 | unsigned{sprites.flag(colours::black).multicolour} << 2);
    const Font letters(artwork);
    ByteString font;
    for (char letter = firstGlyph; letter <= lastGlyph; ++letter)
        for (const std::uint8_t row : letters.glyph(letter))
            font.push_back(static_cast<std::uint8_t>(~row));
    low.set("font", font);
    return low;
}

}  // namespace

std::size_t Contents::add(Item item) {
    items.push_back(std::move(item));
    return items.size() - 1;
}

void Contents::beginPack() {
    while (items.size() % (std::size_t{1} << packShift) != 0)
        items.emplace_back();
}

bool Contents::hasCue(std::size_t number) const {
    return (number >= firstCue && number < firstCue + cues.count()) ||
           std::ranges::count(films, number, &FilmItems::first) > 0;
}

std::size_t Contents::floorOf(std::size_t number) const {
    if (number >= holes && number - holes < holeBases.size())
        return holeBases[number - holes];
    // Explore's overlay comes first, and a galaxy must leave that whole.
    if (number >= explore && number < exploreEnd)
        return addressOf(number == explore ? "EXPLORE_start" : "explore_room");
    return hasCue(number) ? tuneStart : plan.base;
}

void Contents::storeIn(const std::string& fetch, const std::string& place) {
    for (const auto& [jump, routine] : {std::pair{"fetch_item", fetch}, {"place_item", place}}) {
        ByteString instruction{0x4C};
        appendWord(instruction, addressOf(routine));
        code.set(jump, instruction);
    }
}

Contents gatherContents(const Project& project, const Artwork& artwork, const GameOptions& options,
                        std::vector<Item> holes, std::vector<Problem>& problems) {
    Contents contents{MemoryPlan(project), Cues(project, options.sound)};
    contents.plan.base =
        std::max(contents.cues.endOf(contents.cues.title), contents.cues.endOf(contents.cues.ending));
    const MemoryPlan& plan = contents.plan;
    const std::vector<HoleRef> refs = allHoles(project);
    const std::size_t numerous = refs.size() + playedPlanets(project).size() + contents.cues.count();
    const Line& titleLine = options.sound.title.line;
    if (!leavesRoom(contents, std::max(titleColourBytes, plan.scores.fileBytes()),
                    options.sound.ending.line.empty() ? "game.music" : "game.speech.ending", "their own work",
                    problems) ||
        !leavesRoom(contents, titleColourBytes + titleLine.size(), "game.speech.title", "this line",
                    problems))
        return contents;
    while (!options.singleFile && !options.cartridge && numerous >> contents.packShift > diskEntries - 24)
        ++contents.packShift;

    contents.add({});
    contents.beginPack();
    const std::size_t films = options.singleFile ? 0 : options.films.size();
    const auto startFilm = static_cast<std::size_t>(films > 0 ? options.startFilm : 0);
    const std::size_t startItem = startFilm > 0 ? addFilm(contents, options, startFilm - 1) : 0;
    Picture title;
    try {
        title = drawTitle(project, artwork).picture;
    } catch (const std::invalid_argument& error) {
        problems.push_back({Severity::Error, "game.title_picture", error.what()});
    }
    contents.title = contents.items.size();
    std::ranges::move(titleItems(withTitleText(title, project, Font(artwork)), plan),
                      std::back_inserter(contents.items));
    if (!titleLine.empty())
        contents.add({{plan.base + titleColourBytes, titleLine}});
    const std::size_t titleParts = contents.items.size() - contents.title;
    contents.beginPack();
    contents.play = contents.add(playItem());
    contents.beginPack();
    contents.firstCue = contents.items.size();
    for (Item& cue : contents.cues.items())
        contents.add(std::move(cue));
    contents.beginPack();
    contents.menus = contents.add({menuCode(project, plan), variable("overlay_in", menusOverlay)});
    contents.menuCode().setWord("orrery_item",
                                contents.add({variable("play_in", 1),
                                              {addressOf("orrery_tables"), Orrery(project).tables()},
                                              {moverSpritesAddress, Orrery::shapes()}}));
    addPlanets(contents, project, artwork, options, problems);
    contents.menuCode().setWord("page_items", contents.items.size());
    for (const Page& page : gamePages(project, films))
        contents.add({{plan.base, encodePage(page)}});

    contents.beginPack();
    contents.holes = contents.items.size();
    for (std::size_t i = 0; i < holes.size(); ++i)
        if (const std::size_t number = contents.add(std::move(holes[i])); refs[i].hole == 0)
            contents.rounds.push_back(number);
    contents.holesEnd = contents.explore = contents.exploreEnd = contents.items.size();
    if (project.game.explore) {
        contents.beginPack();
        contents.explore = contents.items.size();
        addExploreItems(contents, project, artwork, options.explore);
        contents.exploreEnd = contents.items.size();
    }
    ByteString filmItems;
    for (std::size_t film = 0; film < films; ++film)
        appendWord(filmItems, film + 1 == startFilm ? startItem : addFilm(contents, options, film));
    contents.menuCode().set("film_items", filmItems);

    contents.low = lowMemory(project, artwork, options, contents);
    for (const HoleRef ref : refs)
        contents.holeBases.push_back(contents.cues.endOf(contents.cues.rounds[ref.planet]));
    contents.low.setWord("title_line", titleLine.empty() ? 0 : plan.base + titleColourBytes);
    contents.low.setByte(
        "title_moves",
        artwork.titlePicture.empty() && artwork.image(project.game.titlePicture) == nullptr ? 1 : 0);
    contents.low.setByte("start_film", startItem);
    contents.low.setByte("title_parts", titleParts);
    contents.low.setByte("title_split", title.rows == titleRows ? firstLine + titleRows * cellSize + 2
                                                                : firstLine + screenHeight);
    contents.code = programPart("CORE");
    contents.catalogue = catalogueOf(project, options, contents);
    contents.sprites = {spritesAddress, SpriteSet(artwork).commonShapes()};
    if (project.game.explore)
        linkExplore(contents, project, options.explore);
    return contents;
}

void noteOverruns(Item& item, const Contents& contents, std::size_t first, std::size_t last) {
    const auto note = [&](const std::string& flag, std::size_t from, std::size_t upTo) {
        const std::size_t address = addressOf(flag);
        if ((writesIn(item, from, upTo) || (first < upTo && last > from)) &&
            !writesIn(item, address, address + 1))
            item.insert(item.begin(), variable(flag, 0));
    };
    note("overlay_in", addressOf("MENUS_start"), addressOf("MENUS_variables"));
    // A page's record lies among the menus' variables.
    note("picture_in", contents.pictureArea, addressOf("MENUS_start"));
    note("picture_in", addressOf("planet_page"), addressOf("MENUS_end"));
}

}  // namespace sixiron
