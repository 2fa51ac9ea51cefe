#include "app/editor/document/document.hpp"
#include "app/editor/document/job.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/planet/planet.hpp"
#include "app/editor/planet/star_chart.hpp"
#include "app/editor/theme.hpp"
#include "app/services/artwork.hpp"
#include "c64export/art/hole_picture.hpp"
#include "core/compare/playability.hpp"
#include "core/explore/proof.hpp"
#include "core/galaxy/generate.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>
#include <QTreeWidget>

#include <set>
#include <utility>

namespace sixiron {
namespace {

constexpr QSize previewSize(240, 150);
constexpr int previewCount = 4;

enum Column { Index, Name, Gravity, Land, Ground };

QString text(std::string_view words) {
    return QString::fromUtf8(words);
}

/// What a filter asks of a planet.
struct Trait {
    QString name;
    std::string_view (*of)(const GalaxyPlanet&);
};

const std::array<Trait, 5> traits{{
    {"terrain", [](const GalaxyPlanet& world) { return terrainName(world.terrain); }},
    {"ground", [](const GalaxyPlanet& world) { return std::string_view(world.geology.ground); }},
    {"gravity", [](const GalaxyPlanet& world) { return weightName(world.planet); }},
    {"air", [](const GalaxyPlanet& world) { return world.air; }},
    {"wind",
     [](const GalaxyPlanet& world) { return std::string_view(world.planet.wind == 0 ? "calm" : "windy"); }},
}};

struct Preview {
    std::vector<QImage> pictures{};
    QString warning{};
};

Preview makePreview(const GalaxyPlanet& world, double strength, bool explored) {
    Preview preview;
    Planet planet = world.planet;
    if (explored) {
        try {
            planet = explore::buildPlanet(world, explore::provePlanet(world, strength));
        } catch (const explore::Unplayable& error) {
            return {{}, QString("Not playable: %1.").arg(text(error.what()))};
        }
        planet.holes = {planet.holes[0], planet.holes[3], planet.holes[6], planet.holes[8]};
    } else {
        planet.holes = sketchHoles(world, previewCount, strength);
    }
    for (const Hole& hole : planet.holes) {
        const Picture picture = decodePicture(drawHole(hole, bake(hole, planet, strength), planet).bytes);
        preview.pictures.push_back(
            toQImage(pixelsOf(picture)).scaled(previewSize, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    }
    if (const Playability report = assessPlayability(planet, strength); !report.playable())
        preview.warning = "Not playable at this project's strength. " + text(report.reasons.front());
    return preview;
}

class StarMap : public QDialog {
public:
    StarMap(const Document& document, Job& adding, StarMapActions actions, QWidget* parent)
        : QDialog(parent), document_(document), adding_(adding), actions_(std::move(actions)) {
        setWindowTitle("Star Map");
        setObjectName("starMap");
        setLayout(columnOf(
            {addressRow(), exploreRow(), noticeRow(), filterRow(), {browser(), 1}, details(), buttons()}));
        // Enter in a field must not add a planet.
        for (QPushButton* button : findChildren<QPushButton*>())
            button->setAutoDefault(false);
        resize(1000, 660);
        readAddress();
        followProject();
        connect(&document, &Document::changed, this, [this] { followProject(); });
        search_->setFocus();
    }

private:
    /// Names the field, and gives its label.
    static QLabel* labelFor(QWidget* field, const QString& text, const QString& name) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        field->setObjectName(name);
        return label;
    }

    QLayout* addressRow() {
        number_->setRange(1, galaxyCount);
        seed_->setPlaceholderText(seed_->text());
        syllables_->setPlaceholderText(text(defaultSyllables));
        for (QLineEdit* field : {seed_, syllables_})
            connect(field, &QLineEdit::textChanged, this, [this] { readAddress(); });
        connect(number_, &QSpinBox::valueChanged, this, [this] { readAddress(); });
        return rowOf({labelFor(seed_, "S&eed", "seed"),
                      {seed_, 1},
                      labelFor(number_, "&Galaxy", "galaxy"),
                      number_,
                      labelFor(syllables_, "S&yllables", "syllables"),
                      {syllables_, 4}});
    }

    QLayout* exploreRow() {
        explore_->setObjectName("explore");
        explore_->setToolTip(
            "The exported game gets a chart of this seed's 2,048 planets, and builds their holes itself.");
        connect(explore_, &QCheckBox::clicked, this, [this](bool on) {
            actions_.explore(on ? std::optional(address_) : std::nullopt);
            showChosen();
        });
        return rowOf({explore_, {exploring_, 1}});
    }

    /// Nothing if the game has no Explore, or a malformed one.
    std::optional<GalaxyAddress> explored() const {
        try {
            return settings_ ? std::optional(explore::addressOf(*settings_)) : std::nullopt;
        } catch (const std::invalid_argument&) {
            return std::nullopt;
        }
    }

    /// Goes to the game's galaxies whenever those change.
    void followProject() {
        if (std::exchange(settings_, document_.project().game.explore) == settings_)
            return;
        if (const std::optional<GalaxyAddress> game = explored(); game && !showsExplored()) {
            seed_->setText(text(formatSeed(game->seed)));
            syllables_->setText(text(settings_->syllables));
        }
        showChosen();
    }

    bool showsExplored() const {
        const std::optional<GalaxyAddress> game = explored();
        return game && game->seed == address_.seed && game->syllables == address_.syllables;
    }

    void showExplore() {
        const bool on = showsExplored();
        explore_->setChecked(on);
        holes_->setEnabled(!on);
        exploring_->setText(on ? "The previews and Add Planet now give the holes that the C64 builds."
                            : settings_ ? "The game explores other galaxies; these would take their place."
                                        : "");
        for (QLabel* picture : pictures_)
            picture->setToolTip(
                on ? "Holes 1, 4, 7 and 9."
                   : "A sketch of the planet's kind of hole. Its own are made when it is added.");
    }

    QLayout* noticeRow() {
        clean_->setObjectName("cleanSeed");
        connect(clean_, &QPushButton::clicked, this, [this] {
            if (const std::optional<Seed> seed = nextCleanSeed(address_))
                seed_->setText(text(formatSeed(*seed)));
            else
                notice_->setText("No seed nearby is clean. Try other syllables.");
        });
        return rowOf({{notice_, 1}, clean_});
    }

    QLayout* filterRow() {
        search_->setPlaceholderText("Name, index, or words of the description");
        search_->setClearButtonEnabled(true);
        QLayout* row = rowOf({labelFor(search_, "&Find", "find"), {search_, 1}});
        connect(search_, &QLineEdit::textChanged, this, [this] { filter(); });
        const std::vector<GalaxyPlanet> sample = makeGalaxy({});
        for (const Trait& trait : traits) {
            std::set<std::string_view> answers;
            for (const GalaxyPlanet& world : sample)
                answers.insert(trait.of(world));
            QComboBox* box = filters_.emplace_back(new QComboBox);
            box->setObjectName(trait.name + "Filter");
            box->setAccessibleName(trait.name);
            box->addItem("Any " + trait.name);
            for (const std::string_view answer : answers)
                box->addItem(text(answer));
            row->addWidget(box);
            connect(box, &QComboBox::currentIndexChanged, this, [this] { filter(); });
        }
        return row;
    }

    QLayout* browser() {
        chart_->setObjectName("chart");
        list_->setObjectName("planets");
        list_->setHeaderLabels({"Index", "Name", "Gravity", "Terrain", "Ground"});
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->header()->setSectionResizeMode(QHeaderView::Stretch);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setSortingEnabled(true);
        list_->sortByColumn(Index, Qt::AscendingOrder);
        connect(list_, &QTreeWidget::currentItemChanged, this, [this] { showChosen(); });
        return rowOf({{chart_, 1}, {list_, 1}});
    }

    QLayout* details() {
        about_->setMinimumHeight(2 * fontMetrics().lineSpacing());
        auto* row = new QHBoxLayout;
        for (int i = 0; i < previewCount; ++i) {
            QLabel* picture = pictures_.emplace_back(new QLabel);
            picture->setObjectName("preview");
            picture->setFixedSize(previewSize);
            row->addWidget(picture);
        }
        return columnOf({about_, row});
    }

    QLayout* buttons() {
        auto* progress = new QProgressBar;
        auto* close = new QPushButton("&Close");
        auto* ticker = new QTimer(this);
        holes_->setRange(1, maxGeneratedHoles);
        holes_->setValue(9);
        addButton_->setObjectName("addPlanet");
        progress->hide();
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        connect(addButton_, &QPushButton::clicked, this, [this] {
            if (adding_.running())
                adding_.cancel();
            else if (const GalaxyPlanet* world = chosen())
                actions_.add(*world, explore_->isChecked() ? std::nullopt : std::optional(holes_->value()));
        });
        connect(ticker, &QTimer::timeout, this,
                [this, progress] { progress->setValue(int(100 * std::max(adding_.progress(), 0.0))); });
        connect(&adding_, &Job::runningChanged, this, [this, progress, ticker](bool running) {
            progress->setValue(0);
            progress->setVisible(running);
            running ? ticker->start(100) : ticker->stop();
            addButton_->setText(running ? "&Stop" : "&Add Planet");
            addButton_->setEnabled(running || chosen() != nullptr);
        });
        return rowOf(
            {{warning_, 1}, progress, labelFor(holes_, "&Holes", "holes"), holes_, addButton_, close});
    }

    /// While a field is half typed, the last galaxy stays.
    void readAddress() {
        const auto typed = [](const QLineEdit* field) {
            const QString value = field->text().trimmed();
            return (value.isEmpty() ? field->placeholderText() : value).toStdString();
        };
        QString notice;
        std::ptrdiff_t rude = 0;
        try {
            address_ = {parseSeed(typed(seed_)), number_->value(), parseSyllables(typed(syllables_))};
            fillList();
            rude =
                std::count_if(planets_.begin(), planets_.end(), [](const auto& world) { return world.rude; });
            if (rude > 0)
                notice = QString("Names on the block list: %1. The list marks them.").arg(rude);
        } catch (const std::invalid_argument& error) {
            notice = QString("The map has not changed: %1.").arg(error.what());
        }
        notice_->setText(notice);
        notice_->setVisible(!notice.isEmpty());
        clean_->setVisible(rude > 0);
    }

    void fillList() {
        list_->clear();
        items_.clear();
        planets_ = makeGalaxy(address_);
        for (const GalaxyPlanet& world : planets_) {
            auto* item = new QTreeWidgetItem;
            item->setData(Index, Qt::DisplayRole, world.index);
            item->setText(Name, text(world.planet.name));
            item->setData(Gravity, Qt::DisplayRole, world.planet.gravity);
            item->setText(Land, text(terrainName(world.terrain)));
            item->setText(Ground, text(world.geology.ground));
            if (world.rude) {
                item->setIcon(Name, icon("warning"));
                item->setToolTip(Name, "This name is on the block list.");
            }
            items_.push_back(item);
        }
        list_->addTopLevelItems(items_);
        filter();
    }

    bool matches(const GalaxyPlanet& world) const {
        for (std::size_t i = 0; i < traits.size(); ++i)
            if (filters_[i]->currentIndex() > 0 && filters_[i]->currentText() != text(traits[i].of(world)))
                return false;
        const QString all = text(world.name + ' ' + world.description + ' ' + world.geology.ground + ' ' +
                                 world.geology.hazard);
        const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
        return std::all_of(words.begin(), words.end(), [&](const QString& word) {
            return word == QString::number(world.index) || all.contains(word, Qt::CaseInsensitive);
        });
    }

    void filter() {
        for (const GalaxyPlanet& world : planets_) {
            lit_[std::size_t(world.index)] = matches(world);
            items_[world.index]->setHidden(!lit_[std::size_t(world.index)]);
        }
        if (chosen() == nullptr)
            list_->setCurrentItem(*QTreeWidgetItemIterator(list_, QTreeWidgetItemIterator::NotHidden));
        showChosen();
    }

    const GalaxyPlanet* chosen() const {
        const QTreeWidgetItem* item = list_->currentItem();
        if (item == nullptr || item->isHidden())
            return nullptr;
        return &planets_.at(item->data(Index, Qt::DisplayRole).toUInt());
    }

    void showChosen() {
        showExplore();
        const GalaxyPlanet* world = chosen();
        chart_->display(lit_, world != nullptr ? world->index : -1);
        addButton_->setEnabled(world != nullptr || adding_.running());
        if (world == nullptr) {
            previewing_->cancel();
            about_->setText("No planet matches.");
            return showPreview({});
        }
        about_->setText(QString("%1, at %2, %3. Gravity %4 m/s², drag %5 /s, wind %6 m/s².\n%7")
                            .arg(text(world->planet.name))
                            .arg(world->x)
                            .arg(world->y)
                            .arg(world->planet.gravity)
                            .arg(world->planet.drag)
                            .arg(world->planet.wind)
                            .arg(text(world->description)));
        previewing_->start(
            [world = *world, strength = document_.project().strength, explored = explore_->isChecked()](
                const SearchControl&) { return makePreview(world, strength, explored); },
            [this](const Preview& preview) { showPreview(preview); });
    }

    void showPreview(const Preview& preview) {
        for (std::size_t i = 0; i < pictures_.size(); ++i)
            pictures_[i]->setPixmap(i < preview.pictures.size() ? QPixmap::fromImage(preview.pictures[i])
                                                                : QPixmap());
        warning_->setText(preview.warning);
    }

    const Document& document_;
    Job& adding_;
    StarMapActions actions_;
    Job* previewing_ = new Job(this);

    GalaxyAddress address_;
    std::optional<Explore> settings_;  ///< The project's.
    std::vector<GalaxyPlanet> planets_;
    QList<QTreeWidgetItem*> items_;  ///< By index.
    StarChart::Lit lit_;

    QLineEdit* seed_ = new QLineEdit(text(formatSeed(defaultSeed)));
    QSpinBox* number_ = new QSpinBox;
    QLineEdit* syllables_ = new QLineEdit;
    QCheckBox* explore_ = new QCheckBox("E&xplore these galaxies in the game");
    QLabel* exploring_ = wrappedLabel("exploring");
    QLabel* notice_ = wrappedLabel("notice");
    QPushButton* clean_ = new QPushButton("&Next Clean Seed");
    QLineEdit* search_ = new QLineEdit;
    std::vector<QComboBox*> filters_;  ///< One for each trait.
    QTreeWidget* list_ = new QTreeWidget;
    StarChart* chart_ = new StarChart(planets_, [this](int index) { list_->setCurrentItem(items_[index]); });
    QLabel* about_ = wrappedLabel("about");
    std::vector<QLabel*> pictures_;
    QLabel* warning_ = wrappedLabel();
    QSpinBox* holes_ = new QSpinBox;
    QPushButton* addButton_ = new QPushButton("&Add Planet");
};

}  // namespace

QWidget* makeStarMap(const Document& document, Job& adding, StarMapActions actions, QWidget* parent) {
    return new StarMap(document, adding, std::move(actions), parent);
}

}  // namespace sixiron
