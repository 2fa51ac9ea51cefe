#include "c64export/pack/pages.hpp"

#include "c64export/art/font.hpp"
#include "c64export/media/petscii.hpp"
#include "c64export/pack/locks.hpp"
#include "c64export/pack/scores.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>

#include <sstream>

namespace sixiron {
namespace {

using namespace colours;

constexpr std::size_t textWidth = pageColumns - 2;
constexpr int firstChoiceRow = 7;
constexpr int choiceColumn = 11;
// Twin: runtime/menu/planets.s.
constexpr int nameRow = 15;
constexpr int startRow = 22;

std::vector<std::string> paragraphsOf(std::string_view text) {
    std::vector<std::string> paragraphs;
    std::istringstream stream{std::string(text)};
    for (std::string line; std::getline(stream, line);) {
        std::ranges::replace_if(
            line, [](char letter) { return letter == '\r' || letter == '\t'; }, ' ');
        paragraphs.push_back(line);
    }
    return paragraphs;
}

/// Breaks lines between words, and inside one only if it is longer than a line.
Words wrap(std::string_view text, std::size_t width, std::size_t rows) {
    Words words;
    std::vector<std::string>& lines = words.lines;
    for (const std::string& paragraph : paragraphsOf(text)) {
        lines.emplace_back();
        std::istringstream stream(toPetscii(paragraph).text);
        for (std::string word; stream >> word;) {
            if (!lines.back().empty() && lines.back().size() + 1 + word.size() > width)
                lines.emplace_back();
            for (; word.size() > width; word.erase(0, width))
                lines.insert(lines.end() - 1, word.substr(0, width));
            lines.back() += (lines.back().empty() ? "" : " ") + word;
        }
    }
    while (!lines.empty() && lines.back().empty())
        lines.pop_back();
    if (lines.size() > rows) {
        words.fault =
            fmt::format("this takes {} of {} letters, and the C64 has room for {}; it stops after {}",
                        counted(lines.size(), "line"), width, rows, quote(lines[rows - 1]));
        lines.resize(rows);
    }
    return words;
}

/// In the middle of the rows from `top` up to `bottom`.
Page wordsPage(const std::string& heading, const Words& words, int top, int bottom) {
    Page page{{centred(1, yellow, heading), centred(pageRows - 1, grey, "PRESS FIRE")}};
    int row = (top + bottom - static_cast<int>(words.lines.size())) / 2;
    for (const std::string& line : words.lines)
        page.lines.push_back(centred(row++, white, line));
    return page;
}

Page choicePage(const std::string& heading) {
    return {{centred(2, yellow, heading),
             centred(pageRows - 1, grey, fmt::format("{}{} CHOOSE    FIRE: GO", arrowUp, arrowDown))}};
}

Page extrasPage(const Project& project, std::size_t films) {
    Page page = choicePage("EXTRAS");
    for (std::size_t film = 0; film < films; ++film) {
        const std::string name = toPetscii(project.game.films.at(film).name).text;
        page.choices.push_back(
            {name.empty() ? fmt::format("FILM {}", film + 1) : name, "choose_film", static_cast<int>(film)});
    }
    page.choices.push_back({"BACK", "show_page", static_cast<int>(PageNumber::Menu)});
    return page;
}

Page menuPage(const Project& project, std::size_t films) {
    Page page = choicePage(titleText(project.title));
    const std::size_t planets = playedPlanets(project).size();
    if (planets > 0)
        page.choices.push_back({"PLAY A PLANET", "choose_planet"});
    if (planets > 1)
        page.choices.push_back({"PLAY THE WHOLE TOUR", "start_tour"});
    if (project.game.explore)
        page.choices.push_back({"EXPLORE THE GALAXIES", "open_explore"});
    if (films > 0)
        page.choices.push_back({"EXTRAS", "show_page", static_cast<int>(PageNumber::Extras)});
    if (!creditsWords(project.game.credits).lines.empty())
        page.choices.push_back({"CREDITS", "show_page", static_cast<int>(PageNumber::Credits)});
    page.choices.push_back({"BACK TO THE TITLE", "to_title"});
    return page;
}

}  // namespace

Words blurbWords(std::string_view text) {
    return wrap(text, textWidth, 2);
}

Words hintWords(std::string_view text) {
    return wrap(text, pageColumns, 2);
}

Words creditsWords(std::string_view text) {
    return wrap(text, textWidth, 20);
}

Words endingWords(std::string_view text) {
    return wrap(text, textWidth, 14);
}

TextLine centred(int row, Colour colour, std::string text) {
    text.resize(std::min<std::size_t>(text.size(), pageColumns));
    return {(pageColumns - static_cast<int>(text.size())) / 2, row, colour, std::move(text)};
}

TextLines titleLines(const Project& project) {
    return {centred(22, lightGrey, project.author.empty() ? "" : "BY " + toPetscii(project.author).text),
            {4, 24, yellow, "PRESS FIRE OR SPACE"},
            {30, 24, lightBlue, arrowDown + std::string(" MENU")}};
}

std::vector<Page> gamePages(const Project& project, std::size_t films) {
    std::vector<Page> pages{menuPage(project, films),
                            wordsPage("THE END", endingWords(project.game.ending), 3, 17),
                            wordsPage("CREDITS", creditsWords(project.game.credits), 3, 23)};
    if (films > 0)
        pages.push_back(extrasPage(project, films));
    return pages;
}

TextLines planetLines(const Project& project, std::size_t index) {
    const Planet& planet = project.planets[index];
    TextLines lines;
    if (playedPlanets(project).size() > 1)
        lines = {{7, nameRow, lightBlue, {arrowLeft}}, {32, nameRow, lightBlue, {arrowRight}}};
    for (int row = nameRow; const std::string& line : blurbWords(planet.blurb).lines)
        lines.push_back(centred(++row, lightGrey, line));

    std::vector<std::pair<std::string, std::string>> figures{
        {"GRAVITY", fmt::format("{:.3g}", planet.gravity)},
        {"WIND", windText(planet.wind)},
        {"HOLES", std::to_string(planet.holes.size())},
        {"PAR", std::to_string(parOf(planet))}};
    if (planet.wind == 0)
        figures.erase(figures.begin() + 1);
    int spare = textWidth;
    for (const auto& [label, value] : figures)
        spare -= static_cast<int>(label.size() + 1 + value.size());
    int column = spare < std::ssize(figures) - 1 ? 0 : 1;
    for (int gaps = static_cast<int>(figures.size()) - 1; const auto& [label, value] : figures) {
        for (const auto& [colour, text] : {std::pair(lightBlue, label + ' '), {white, value}}) {
            if (column < pageColumns)
                lines.push_back({column, nameRow + 3, colour,
                                 text.substr(0, static_cast<std::size_t>(pageColumns - column))});
            column += static_cast<int>(text.size());
        }
        const int gap = gaps > 0 ? std::max(1, spare / gaps--) : 0;
        column += gap;
        spare -= gap;
    }
    return lines;
}

TextLines lockLines(const Project& project, std::size_t planet) {
    const Lock lock = lockOf(project, planet);
    TextLines lines{centred(startRow, pink, "LOCKED. TO OPEN IT:")};
    if (lock.score > 0) {
        const Medal medal = project.planets[planet].unlock.medal;
        const std::string name = toPetscii(lock.before->name).text.substr(0, 19);
        lines.push_back(
            centred(startRow + 1, white,
                    medal != Medal::None && medalScore(*lock.before, medal) == lock.score
                        ? fmt::format("WIN {} ({}) ON {}",
                                      toPetscii(medalNames.at(static_cast<std::size_t>(medal))).text,
                                      lock.score, name)
                        : fmt::format("SCORE {} OR LESS ON {}", lock.score, name)));
    }
    if (lock.coins > 0)
        lines.push_back(centred(
            lines.back().row + 1, white,
            toPetscii("take " + counted(static_cast<std::size_t>(lock.coins), "coin") + " in all").text));
    return lines;
}

ByteString encodeLines(const TextLines& lines) {
    ByteString bytes;
    for (const TextLine& line : lines) {
        bytes.insert(bytes.end(), {static_cast<std::uint8_t>(line.column),
                                   static_cast<std::uint8_t>(line.row), line.colour});
        appendText(bytes, line.text, line.text.size() + 1);
    }
    bytes.push_back(0xFF);
    return bytes;
}

ByteString encodePage(const Page& page) {
    TextLines lines = page.lines;
    ByteString choices{static_cast<std::uint8_t>(page.choices.size())};
    for (int row = firstChoiceRow; const Choice& choice : page.choices) {
        lines.push_back({choiceColumn, row, white, choice.text.substr(0, pageColumns - choiceColumn)});
        choices.insert(choices.end(), {choiceColumn - 2, static_cast<std::uint8_t>(row)});
        appendWord(choices, addressOf(choice.routine));
        choices.push_back(static_cast<std::uint8_t>(choice.argument));
        row += 2;
    }
    ByteString bytes = encodeLines(lines);
    appendBytes(bytes, choices);
    return bytes;
}

std::vector<Problem> checkWords(const Project& project) {
    std::vector<Problem> warnings;
    std::optional<HoleRef> hole;
    const auto warn = [&](const std::string& path, const std::string& message) {
        warnings.push_back({Severity::Warning, path, message, {}, hole});
    };
    const auto checkLetters = [&](const std::string& text, const std::string& path) {
        if (const Petscii spelt = toPetscii(text); !spelt.lost.empty())
            warn(path, fmt::format("the C64 has no letters for {}, and shows {}", quote(spelt.lost),
                                   quote(spelt.text)));
    };
    const auto checkName = [&](const std::string& name, const std::string& path, std::size_t most) {
        checkLetters(name, path);
        if (const std::string spelt = toPetscii(name).text; spelt.size() > most)
            warn(path, fmt::format("the C64 has room for {} letters of it, and shows {}", most,
                                   quote(spelt.substr(0, most))));
    };
    const auto checkText = [&](const std::string& text, const std::string& path, const Words& words) {
        for (const std::string& paragraph : paragraphsOf(text))
            checkLetters(paragraph, path);
        if (!words.fault.empty())
            warn(path, words.fault);
    };
    checkName(project.title, "title", pageColumns);
    checkName(project.author, "author", pageColumns - 3);
    checkText(project.game.credits, "game.credits", creditsWords(project.game.credits));
    checkText(project.game.ending, "game.ending", endingWords(project.game.ending));
    for (std::size_t index = 0; const Film& film : project.game.films)
        checkName(film.name, fmt::format("game.films[{}].name", index++), pageColumns - choiceColumn);
    for (std::size_t index = 0; const Planet& planet : project.planets) {
        const std::string path = fmt::format("planets[{}]", index++);
        checkName(planet.name, path + ".name", planetNameLetters);
        checkText(planet.blurb, path + ".blurb", blurbWords(planet.blurb));
    }
    for (const HoleRef ref : allHoles(project)) {
        hole = ref;
        const Hole& named = project.planets[ref.planet].holes[ref.hole];
        checkName(named.name, jsonPath(ref) + ".name", holeNameLetters);
        checkText(named.hint, jsonPath(ref) + ".hint", hintWords(named.hint));
    }
    return warnings;
}

}  // namespace sixiron
