#include "app/editor/canvas/scenery.hpp"
#include "app/editor/context.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/game/game.hpp"
#include "app/editor/panels/number_field.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/theme.hpp"
#include "app/services/artwork.hpp"
#include "app/services/paths.hpp"
#include "c64export/art/art_check.hpp"
#include "c64export/art/hole_picture.hpp"
#include "c64export/art/looks.hpp"
#include "core/course/materials.hpp"
#include "core/course/project_file.hpp"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include <set>

namespace sixiron {
namespace {

constexpr QSize previewSize{240, 150};

/// Its first item is "auto".
class Choice : public QComboBox {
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

class LookPanel : public QWidget {
public:
    explicit LookPanel(EditorContext& context) : context_(context), document_(context.document()) {
        preview_->setFixedHeight(previewSize.height());
        preview_->setAlignment(Qt::AlignCenter);
        column_->addWidget(preview_);
        column_->addStretch();
        connect(&document_, &Document::changed, this, &LookPanel::refresh);
        connect(&document_, &Document::holeSwitched, this, &LookPanel::refresh);
        connect(&document_, &Document::baked, this, &LookPanel::refresh);
    }

    /// A dock behind another's tab counts as visible, so its dock says whether it is seen.
    void setWatched(bool watched) {
        watched_ = watched;
        refresh();
    }

private:
    using Change = std::function<void(PlanetLook&)>;
    /// Finds a file name in a project, to read or to set it.
    using FileName = std::function<std::string&(Project&)>;

    void refresh() {
        if (!watched_)
            return;
        std::set<std::string> sprites{"flag", "golfer"};
        for (const LookInUse& use : looksInUse(document_.project()))
            if (!use.look.empty())
                sprites.insert(use.look);
        for (const auto& entry : document_.project().game.sprites)
            sprites.insert(entry.first);
        if (auto materials = materialsInUse(document_.planet());
            materials != materials_ || sprites != sprites_) {
            materials_ = std::move(materials);
            sprites_ = std::move(sprites);
            build();
        }
        const PlanetLook resolved = resolveLook(document_.planet());
        for (const auto& display : displays_)
            display(document_.planet().look, resolved);
        painter_->start(
            [baked = document_.bake(), project = document_.snapshot(),
             ref = document_.current()](const SearchControl&) {
                const HolePicture picture = drawHole(project->planets[ref.planet].holes[ref.hole], *baked,
                                                     project->planets[ref.planet]);
                return toQImage(pixelsOf(decodePicture(picture.bytes)))
                    .scaled(previewSize, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            },
            [this](const QImage& image) { preview_->setPixmap(QPixmap::fromImage(image)); });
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
        column_->insertWidget(1, body_);

        addHeading("This planet");
        form_->addRow("Sky", colourChoice("sky", "The sky's colour.",
                                          [](PlanetLook& look) -> auto& { return look.sky; }));
        form_->addRow("Backdrop", wordChoice("backdrop", "What the sky holds.", backdropNames(),
                                             [](PlanetLook& look) -> auto& { return look.backdrop; }));
        addFile("Picture", "planetPicture", "png", "A PNG of up to 320x96, for the planet selection screen.",
                [this](Project& project) -> auto& {
                    return project.planets[document_.current().planet].look.picture;
                });
        addHeading("Ground: colour, accent, pattern");
        for (const std::string& name : materials_)
            addMaterial(name);
        addHeading("The whole game");
        addFile("Title", "titlePicture", "koa *.kla", "A Koala Painter picture for the title screen.",
                [](Project& project) -> auto& { return project.game.titlePicture; });
        for (const std::string& name : sprites_)
            addFile(QString::fromStdString(name), "sprite " + QString::fromStdString(name), "png",
                    "A PNG for this sprite: up to four frames of 24x21, side by side.",
                    [name](Project& project) -> auto& { return project.game.sprites[name]; });
        addRules();
    }

    void addHeading(const QString& text) {
        QLabel* label = headingLabel(text);
        label->setContentsMargins(0, 6, 0, 0);
        form_->addRow(label);
    }

    /// A user's name may be long, and the panel is narrow.
    QLabel* rowLabel(const QString& text) const {
        QLabel* label = plainLabel(fontMetrics().elidedText(text, Qt::ElideRight, 64));
        label->setToolTip(plainTip(text));
        return label;
    }

    void addMaterial(const std::string& name) {
        const QString text = QString::fromStdString(name);
        Choice* colour =
            colourChoice(text + " colour", "The colour of " + text + '.',
                         [name](PlanetLook& look) -> auto& { return look.materials[name].colour; });
        Choice* accent =
            colourChoice(text + " accent", "The second colour of its pattern.",
                         [name](PlanetLook& look) -> auto& { return look.materials[name].accent; });
        Choice* pattern =
            wordChoice(text + " pattern", "Its pattern.", patternNames(),
                       [name](PlanetLook& look) -> auto& { return look.materials[name].pattern; });
        for (Choice* narrow : {colour, accent})
            narrow->setFixedWidth(44);
        form_->addRow(rowLabel(text), rowOf({colour, accent, pattern}, 2));
    }

    void editLook(const Change& change) {
        document_.editPlanet("Change Look", [&](Planet& planet) {
            change(planet.look);
            std::erase_if(planet.look.materials,
                          [](const auto& entry) { return entry.second == MaterialLook{}; });
        });
    }

    Choice* colourChoice(const QString& name, const QString& tip,
                         const std::function<std::optional<int>&(PlanetLook&)>& field) {
        auto* choice = new Choice(name, tip);
        for (Colour colour = 0; colour < colourCount; ++colour)
            choice->addItem(swatch(paletteColour(colour)), QString::fromUtf8(colourName(colour)));
        connect(choice, &QComboBox::activated, this, [this, field](int index) {
            editLook([&](PlanetLook& look) {
                field(look) = index == 0 ? std::nullopt : std::optional(index - 1);
            });
        });
        displays_.emplace_back([choice, field](PlanetLook own, PlanetLook resolved) {
            choice->setItemIcon(0, field(own) ? QIcon() : swatch(paletteColour(field(resolved).value_or(0))));
            choice->setCurrentIndex(field(own).value_or(-1) + 1);
        });
        return choice;
    }

    Choice* wordChoice(const QString& name, const QString& tip, std::span<const std::string_view> words,
                       const std::function<std::string&(PlanetLook&)>& field) {
        auto* choice = new Choice(name, tip);
        for (const std::string_view word : words)
            choice->addItem(QString::fromUtf8(word));
        connect(choice, &QComboBox::activated, this, [this, choice, field](int index) {
            const std::string word = index == 0 ? "" : choice->itemText(index).toStdString();
            editLook([&](PlanetLook& look) { field(look) = word; });
        });
        displays_.emplace_back([choice, field](PlanetLook own, PlanetLook resolved) {
            const int index = std::max(0, choice->findText(QString::fromStdString(field(own))));
            choice->setItemText(0, index > 0 ? "auto" : QString::fromStdString('(' + field(resolved) + ')'));
            choice->setCurrentIndex(index);
        });
        return choice;
    }

    /// A project with the looks alone, which is quick to copy.
    Project looksOnly() const {
        Project project{.game = document_.project().game};
        project.planets.resize(document_.current().planet + 1);
        project.planets.back().look = document_.planet().look;
        return project;
    }

    QString folder() const { return pathText(document_.path().parent_path()); }

    void addFile(const QString& label, const QString& name, const QString& endings, const QString& tip,
                 const FileName& field) {
        auto* line = new QLineEdit;
        line->setObjectName(name);
        line->setPlaceholderText("built in");
        line->setToolTip(tip);
        auto* browse = new QToolButton;
        browse->setIcon(icon("open"));
        browse->setToolTip("Choose a file.");
        form_->addRow(rowLabel(label), rowOf({line, browse}, 2));

        connect(line, &QLineEdit::editingFinished, this, [this, line, field] {
            if (line->isModified()) {
                line->setModified(false);
                setFile(field, line->text().trimmed());
            }
        });
        connect(browse, &QToolButton::clicked, this, [this, field, endings] {
            const QString path = QFileDialog::getOpenFileName(this, "Choose a Picture", folder(),
                                                              "Pictures (*." + endings + ");;All files (*)");
            if (!path.isEmpty())
                setFile(field, folder().isEmpty() ? path : QDir(folder()).relativeFilePath(path));
        });
        displays_.emplace_back([this, line, field](const PlanetLook&, const PlanetLook&) {
            Project project = looksOnly();
            if (!line->isModified())
                line->setText(QString::fromStdString(field(project)));
        });
    }

    /// Refuses a file that cannot be read. An empty name brings back the built-in picture.
    void setFile(const FileName& field, const QString& name) {
        Project trial;
        trial.planets.resize(document_.current().planet + 1);
        field(trial) = name.toStdString();
        if (const auto problems = loadArtwork(trial, toPath(folder())).problems; !problems.empty()) {
            context_.showError(QString::fromStdString(problems.front().message));
            return refresh();
        }
        document_.edit("Change Picture", [&](Project& project) {
            field(project) = name.toStdString();
            std::erase_if(project.game.sprites, [](const auto& entry) { return entry.second.empty(); });
        });
    }

    void addRules() {
        auto* limit = new NumberField(strokeLimitRange, 0);
        limit->setObjectName("strokeLimit");
        limit->setToolTip("A player picks the ball up after this many strokes.");
        form_->addRow("Strokes", limit);
        connect(limit, &NumberField::valueChanged, this, [this](double strokes) {
            document_.edit(
                "Change Stroke Limit", [&](Project& project) { project.game.strokeLimit = int(strokes); },
                Step::Merge);
        });
        auto* key = new QLineEdit;
        key->setObjectName("packKey");
        key->setPlaceholderText("none");
        key->setToolTip("The disk's data is XORed with this. It keeps casual eyes out, and is no security.");
        form_->addRow("Key", key);
        connect(key, &QLineEdit::textEdited, this, [this](const QString& text) {
            document_.edit(
                "Change Key", [&](Project& project) { project.game.key = text.toStdString(); }, Step::Merge);
        });
        displays_.emplace_back([this, limit, key](const PlanetLook&, const PlanetLook&) {
            const GameSettings& game = document_.project().game;
            limit->display(game.strokeLimit);
            if (key->text().toStdString() != game.key)
                key->setText(QString::fromStdString(game.key));
        });
    }

    EditorContext& context_;
    Document& document_;
    Job* painter_ = new Job(this);
    QVBoxLayout* column_ = new QVBoxLayout(this);
    QLabel* preview_ = new QLabel;
    bool watched_ = false;
    QWidget* body_ = nullptr;
    QFormLayout* form_ = nullptr;
    std::vector<std::string> materials_;  ///< The rows that `body_` has.
    std::set<std::string> sprites_;
    /// Each shows one value, given the planet's own look and the one with its defaults filled in.
    std::vector<std::function<void(const PlanetLook& own, const PlanetLook& resolved)>> displays_;
};

}  // namespace

void installLookPanel(EditorContext& context) {
    auto* panel = new LookPanel(context);
    QObject::connect(context.addDock(DockArea::Right, "Look", panel), &QDockWidget::visibilityChanged, panel,
                     &LookPanel::setWatched);
}

}  // namespace sixiron
