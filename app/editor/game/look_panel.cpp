#include "app/editor/canvas/swatches.hpp"
#include "app/editor/document/gallery.hpp"
#include "app/editor/game/game.hpp"
#include "app/editor/game/picture_slot.hpp"
#include "app/editor/panels/number_field.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/theme.hpp"
#include "c64export/art/art_check.hpp"
#include "c64export/art/backdrop.hpp"
#include "c64export/art/looks.hpp"
#include "core/course/materials.hpp"
#include "core/course/project_file.hpp"
#include "core/course/words.hpp"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

#include <set>

namespace sixiron {
namespace {

constexpr int narrowChoice = 44;  ///< px: a colour without its name.
constexpr const char* ownPattern = "a PNG";

/// Its first item is "auto".
class Choice : public WheelShy<QComboBox> {
public:
    Choice(const QString& name, const QString& tip) {
        setObjectName(name);
        setToolTip(plainTip(tip));
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(2);
        setMaxVisibleItems(colourCount + 1);
        addItem("auto");
    }

protected:
    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + iconSize().width());
        QComboBox::showPopup();
    }
};

/// The looks of the current planet and hole.
struct Looks {
    PlanetLook planet;
    HoleLook hole;
};

/// Those two as they are, and with their defaults filled in.
struct Shown {
    Looks own;
    Looks resolved;
};

Shown shownLooks(const Planet& planet, const Hole& hole) {
    PlanetLook general = resolveLook(planet);
    const PlanetLook here = resolveLook(planet, hole.look);
    const BackdropColours usual = backdropColoursOf(general);
    const BackdropColours special = backdropColoursOf(here);
    general.backdropColours.assign(usual.begin(), usual.end());
    return {{planet.look, hole.look}, {general, {here.sky, here.backdrop, {special.begin(), special.end()}}}};
}

class LookPanel : public LazyPanel {
public:
    explicit LookPanel(EditorContext& context) : LazyPanel(context) {
        column_->addStretch();
        connect(&document_, &Document::changed, this, &LookPanel::invalidate);
        connect(&document_, &Document::holeSwitched, this, &LookPanel::invalidate);
        connect(&Gallery::of(document_), &Gallery::reloaded, this, &LookPanel::invalidate);
        connect(&document_, &Document::replaced, this, [this] { asked_ = {}; });
    }

private:
    /// What the panel has rows for.
    struct Rows {
        std::vector<std::string> materials{};
        std::set<std::string> patterns{};  ///< The materials with a PNG.
        std::set<std::string> looks{};

        bool operator==(const Rows&) const = default;
    };

    void refresh() override {
        Rows rows = asked_;
        rows.materials = materialsInUse(document_.planet());
        for (const auto& [name, look] : document_.planet().look.materials)
            if (namesFile(look.pattern))
                rows.patterns.insert(name);
        std::set<std::string> named;
        for (const auto& [name, file] : document_.project().game.sprites)
            named.insert(foldName(name));
        rows.looks.insert({"ball", "flag", "golfer"});
        for (const LookInUse& use : looksInUse(document_.project()))
            rows.looks.insert(use.look);
        // The file's own spelling of a name has the row.
        std::erase_if(rows.looks,
                      [&](const std::string& name) { return name.empty() || named.contains(name); });
        for (const auto& [name, file] : document_.project().game.sprites)
            rows.looks.insert(name);
        if (std::exchange(rows_, rows) != rows)
            build();
        const Shown shown = shownLooks(document_.planet(), document_.hole());
        for (const auto& display : displays_)
            display(shown);
    }

    void build() {
        if (body_ != nullptr) {
            // The edit that led here may have come from one of its widgets.
            body_->hide();
            body_->setParent(nullptr);
            body_->deleteLater();
        }
        displays_.clear();
        body_ = new QWidget;
        form_ = new QFormLayout(body_);
        form_->setContentsMargins({});
        form_->setVerticalSpacing(4);
        column_->insertWidget(0, body_);

        addHeading("This hole");
        addSlot({Slot::Kind::Hole}, "holePicture", "Picture",
                "A PNG behind the ground, in the backdrop's place: 320x200 for each screen.");
        addSky("hole ", &Looks::hole);
        addHeading("This planet");
        addSky("", &Looks::planet);
        addSlot({Slot::Kind::Planet}, "planetPicture", "Planet picture",
                "A PNG of up to 320x96, for the planet selection screen.");
        addHeading("Ground: colour, accent, pattern");
        for (const std::string& name : rows_.materials)
            addMaterial(name);
        addHeading("Sprites and looks");
        for (const std::string& name : rows_.looks)
            addSlot({Slot::Kind::Look, name}, "sprite " + QString::fromStdString(name),
                    QString::fromStdString(name),
                    "A PNG of up to four frames of 24x21, in a row or a column.");
        addNewLook();
        addHeading("The whole game");
        addSlot({Slot::Kind::Title}, "titlePicture", "Title picture",
                "A PNG or a Koala file for the title screen.");
        addSlot({Slot::Kind::Font}, "font", "Font", "A PNG of 8x8 letters.");
        addRules();
    }

    void addHeading(const QString& text) {
        QLabel* label = headingLabel(text);
        label->setContentsMargins(0, form_->rowCount() == 0 ? 0 : 8, 0, 0);
        form_->addRow(label);
    }

    void addSlot(Slot slot, const QString& name, const QString& label, const QString& tip) {
        auto* row = new PictureSlot(context_, std::move(slot), name, label, tip);
        form_->addRow(row);
        displays_.emplace_back([row](const Shown&) { row->refresh(); });
    }

    template <class Look>
    void addSky(const QString& prefix, Look Looks::*look) {
        form_->addRow("Sky", colourChoice(prefix + "sky", "The sky's colour.",
                                          [look](Looks& looks) -> auto& { return (looks.*look).sky; }));
        form_->addRow("Backdrop",
                      wordChoice(prefix + "backdrop", "What the sky holds.", backdropNames(),
                                 [look](Looks& looks) -> auto& { return (looks.*look).backdrop; }));
        const std::array<QString, maxBackdropColours> tips{"Mountains, and the top of the sky.",
                                                           "Clouds, stars and haze.",
                                                           "The clouds' shade, and the moon."};
        QBoxLayout* row = rowOf({}, 2);
        for (std::size_t i = 0; i < tips.size(); ++i) {
            const auto get = [look, i](const Looks& looks) {
                const std::vector<int>& colours = (looks.*look).backdropColours;
                return i < colours.size() ? std::optional(colours[i]) : std::nullopt;
            };
            // The list has no gaps, so those before keep what they show, and auto takes those after with it.
            const auto set = [this, look, i](Looks& looks, std::optional<int> colour) {
                std::vector<int>& colours = (looks.*look).backdropColours;
                const std::size_t count =
                    colour ? std::max(colours.size(), i + 1) : std::min(colours.size(), i);
                colours = (shownLooks(document_.planet(), document_.hole()).resolved.*look).backdropColours;
                colours[i] = colour.value_or(0);
                colours.resize(count);
            };
            Choice* choice =
                colourChoice(QString("%1backdrop colour %2").arg(prefix).arg(i + 1), tips[i], get, set);
            choice->setFixedWidth(narrowChoice);
            row->addWidget(choice);
        }
        row->addStretch();
        form_->addRow("Its colours", row);
    }

    void addMaterial(const std::string& name) {
        const QString text = QString::fromStdString(name);
        Choice* colour =
            colourChoice(text + " colour", "The colour of " + text + '.',
                         [name](Looks& looks) -> auto& { return looks.planet.materials[name].colour; });
        Choice* accent =
            colourChoice(text + " accent", "The second colour of its pattern.",
                         [name](Looks& looks) -> auto& { return looks.planet.materials[name].accent; });
        Choice* pattern = wordChoice(
            text + " pattern", "Its pattern. With \"picture\" it shows the hole's.", patternNames(),
            [name](Looks& looks) -> auto& { return looks.planet.materials[name].pattern; });
        pattern->addItem(ownPattern);
        connect(pattern, &QComboBox::activated, this, [this, pattern, name](int index) {
            if (pattern->itemText(index) == ownPattern)
                asked_.patterns.insert(name);
            else
                asked_.patterns.erase(name);
            invalidate();
        });
        for (Choice* narrow : {colour, accent})
            narrow->setFixedWidth(narrowChoice);
        // A user's name may be long, and the panel is narrow.
        QLabel* label = plainLabel(fontMetrics().elidedText(text, Qt::ElideRight, 64));
        label->setToolTip(plainTip(text));
        form_->addRow(label, rowOf({colour, accent, pattern}, 2));
        if (!rows_.patterns.contains(name))
            return;
        displays_.emplace_back([pattern](const Shown&) { pattern->setCurrentText(ownPattern); });
        addSlot({Slot::Kind::Pattern, name}, text + " tile", "    its PNG",
                "It is tiled from the hole's top left.");
    }

    void addNewLook() {
        auto* line = new QLineEdit;
        line->setObjectName("newLook");
        line->setPlaceholderText("a name, then Enter");
        line->setToolTip("Once it has a picture, any mover, peg, coin, switch, well or portal may wear it.");
        form_->addRow("New look", line);
        connect(line, &QLineEdit::returnPressed, this, [this, line] {
            asked_.looks.insert(foldName(line->text().toStdString()));
            line->clear();
            invalidate();
        });
    }

    void editLooks(const std::function<void(Looks&)>& change) {
        Looks looks{document_.planet().look, document_.hole().look};
        change(looks);
        std::erase_if(looks.planet.materials,
                      [](const auto& entry) { return entry.second == MaterialLook{}; });
        document_.editPlanet("Change Look", [&](Planet& planet) {
            planet.look = looks.planet;
            planet.holes[document_.current().hole].look = looks.hole;
        });
    }

    Choice* colourChoice(const QString& name, const QString& tip,
                         const std::function<std::optional<int>(const Looks&)>& get,
                         const std::function<void(Looks&, std::optional<int>)>& set) {
        auto* choice = new Choice(name, tip);
        for (Colour colour = 0; colour < colourCount; ++colour)
            choice->addItem(swatch(paletteColour(colour)), QString::fromUtf8(colourName(colour)));
        connect(choice, &QComboBox::activated, this, [this, set](int index) {
            editLooks(
                [&](Looks& looks) { set(looks, index == 0 ? std::nullopt : std::optional(index - 1)); });
        });
        displays_.emplace_back([choice, get](const Shown& shown) {
            choice->setItemIcon(0, get(shown.own) ? QIcon()
                                                  : swatch(paletteColour(get(shown.resolved).value_or(0))));
            choice->setCurrentIndex(get(shown.own).value_or(-1) + 1);
        });
        return choice;
    }

    Choice* colourChoice(const QString& name, const QString& tip,
                         const std::function<std::optional<int>&(Looks&)>& field) {
        return colourChoice(
            name, tip, [field](Looks looks) { return field(looks); },
            [field](Looks& looks, std::optional<int> colour) { field(looks) = colour; });
    }

    Choice* wordChoice(const QString& name, const QString& tip, std::span<const std::string_view> words,
                       const std::function<std::string&(Looks&)>& field) {
        auto* choice = new Choice(name, tip);
        for (const std::string_view word : words)
            choice->addItem(QString::fromUtf8(word));
        connect(choice, &QComboBox::activated, this, [this, words, field](int index) {
            if (const auto place = static_cast<std::size_t>(index); place <= words.size())
                editLooks([&](Looks& looks) { field(looks) = place == 0 ? "" : words[place - 1]; });
        });
        displays_.emplace_back([choice, field](Shown shown) {
            const int index = std::max(0, choice->findText(QString::fromStdString(field(shown.own))));
            choice->setItemText(0, index > 0 || namesFile(field(shown.own))
                                       ? "auto"
                                       : QString::fromStdString('(' + field(shown.resolved) + ')'));
            choice->setCurrentIndex(index);
        });
        return choice;
    }

    void addRules() {
        auto* dither = new QCheckBox("Dither pictures");
        dither->setObjectName("dither");
        dither->setToolTip("Mixes two of the C64's colours for each that it lacks.");
        form_->addRow(dither);
        connect(dither, &QCheckBox::clicked, this, [this](bool on) {
            document_.edit("Dither", [&](Project& project) { project.game.dither = on; });
        });
        auto* limit = new NumberField(strokeLimitRange, 0);
        limit->setObjectName("strokeLimit");
        limit->setToolTip("A player picks the ball up after this many strokes on a hole.");
        form_->addRow("Stroke limit", limit);
        connect(limit, &NumberField::valueChanged, this, [this](double strokes) {
            document_.edit(
                "Change Stroke Limit", [&](Project& project) { project.game.strokeLimit = int(strokes); },
                Step::Merge);
        });
        auto* key = new QLineEdit;
        key->setObjectName("packKey");
        key->setPlaceholderText("not scrambled");
        key->setToolTip("The disk's data is XORed with this. It keeps casual eyes out, and is no security.");
        form_->addRow("Scramble key", key);
        connect(key, &QLineEdit::textEdited, this, [this](const QString& text) {
            document_.edit(
                "Change Scramble Key", [&](Project& project) { project.game.key = text.toStdString(); },
                Step::Merge);
        });
        displays_.emplace_back([this, dither, limit, key](const Shown&) {
            const GameSettings& game = document_.project().game;
            dither->setChecked(game.dither);
            limit->display(game.strokeLimit);
            if (key->text().toStdString() != game.key)
                key->setText(QString::fromStdString(game.key));
        });
    }

    QVBoxLayout* column_ = new QVBoxLayout(this);
    QWidget* body_ = nullptr;
    QFormLayout* form_ = nullptr;
    Rows rows_;
    Rows asked_;  ///< Those that the user has asked for, and that may have no picture yet.
    std::vector<std::function<void(const Shown&)>> displays_;  ///< Each shows one value.
};

}  // namespace

void installLookPanel(EditorContext& context) {
    (new LookPanel(context))->dock(DockArea::Right, "Look");
}

}  // namespace sixiron
