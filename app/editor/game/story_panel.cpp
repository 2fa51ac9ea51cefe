#include "app/editor/game/story_panel.hpp"

#include "app/editor/document/job.hpp"
#include "app/editor/panels/number_field.hpp"
#include "app/editor/theme.hpp"
#include "app/services/artwork.hpp"
#include "app/services/proof.hpp"
#include "c64export/pack/locks.hpp"
#include "c64export/pack/page_preview.hpp"
#include "core/course/project_file.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabBar>

namespace sixiron {
namespace {

constexpr std::array<const char*, 4> textNames{"Blurb", "Hint", "Credits", "Ending"};
constexpr std::array<const char*, 4> textTips{
    "Shown under this planet's name.", "Shown at this hole's tee, after its name.",
    "A page of the game's menu.", "Shown after the last planet's round."};

/// The project with the pars that an export would give to a planet, and to the one that its lock names.
Project withPars(Project project, std::size_t shown, const SearchControl& control) {
    const Planet* before = lockOf(project, shown).before;
    for (Planet& planet : project.planets) {
        if (&planet != before && &planet != &project.planets[shown])
            continue;
        for (Hole& hole : planet.holes) {
            if (hole.par)
                continue;
            if (const Bake baked = bake(hole, planet, project.strength); baked.playable())
                hole.par = proveHole(hole, baked, project.game.strokeLimit, control).par;
        }
    }
    return project;
}

/// The designer's own words, with the page that the C64 makes of them, and the planet's lock.
class StoryPanel : public LazyPanel {
public:
    explicit StoryPanel(EditorContext& context) : LazyPanel(context) {
        tabs_->setObjectName("storyTabs");
        tabs_->setDocumentMode(true);
        for (const char* name : textNames)
            tabs_->addTab(name);
        text_->setObjectName("storyText");
        text_->setTabChangesFocus(true);
        text_->setUndoRedoEnabled(false);
        text_->setMaximumHeight(5 * fontMetrics().lineSpacing());
        page_->setObjectName("storyPage");
        page_->setMinimumSize(1, 1);
        page_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        fault_->setStyleSheet("color: " + QColor(alarmColour).name());
        layOut(*this, {6, 2, 6, 6},
               columnOf({tabs_,
                         text_,
                         page_,
                         fault_,
                         headingLabel("This planet opens after"),
                         lockForm(),
                         lockNote_,
                         {}}));

        connect(tabs_, &QTabBar::currentChanged, this, &StoryPanel::refresh);
        connect(text_, &QPlainTextEdit::textChanged, this, [this] {
            document_.edit(
                QString("Change ") + textNames.at(std::size_t(tabs_->currentIndex())),
                [this](Project& project) {
                    textIn(project, document_.current(), which()) = text_->toPlainText().toStdString();
                },
                Step::Merge);
        });
        for (const auto signal : {&Document::changed, &Document::holeSwitched})
            connect(&document_, signal, this, &LazyPanel::invalidate);
        // The text must be the new hole's before the next key.
        connect(&document_, &Document::holeSwitched, this, &StoryPanel::showText);
    }

private:
    OwnText which() const { return static_cast<OwnText>(tabs_->currentIndex()); }

    void editLock(const std::function<void(Unlock&)>& change) {
        document_.editPlanet(
            "Change Lock", [&](Planet& planet) { change(planet.unlock); }, Step::Merge);
    }

    NumberField* lockNumber(const char* name, std::optional<int> Unlock::*member) {
        auto* field = new NumberField({0, unlockRange.max}, 0);
        field->setObjectName(name);
        field->setSpecialValueText("any");
        field->setToolTip("0 asks for none.");
        connect(field, &NumberField::valueChanged, this, [this, member](double value) {
            editLock([&](Unlock& unlock) {
                unlock.*member = value > 0 ? std::optional(int(value)) : std::nullopt;
            });
        });
        return field;
    }

    QLayout* lockForm() {
        medal_->setObjectName("unlock.medal");
        for (const char* name : medalNames)
            medal_->addItem(name);
        connect(medal_, &QComboBox::activated, this, [this](int index) {
            editLock([&](Unlock& unlock) { unlock.medal = static_cast<Medal>(index); });
        });
        auto* form = new QFormLayout;
        form->addRow("Medal on the one before", medal_);
        form->addRow("Score there, at most", score_);
        form->addRow("Coins in the whole game", coins_);
        return form;
    }

    void showText() {
        const QString text =
            QString::fromStdString(textIn(document_.project(), document_.current(), which()));
        if (const QSignalBlocker quiet(text_); text != text_->toPlainText())
            text_->setPlainText(text);
        text_->setPlaceholderText(textTips.at(std::size_t(tabs_->currentIndex())));
    }

    void showPage(const Project& project, HoleRef ref) {
        Project shown{.game = {.font = project.game.font, .dither = project.game.dither}};
        shown.planets.emplace_back().look.picture = project.planets[ref.planet].look.picture;
        const PagePreview preview =
            previewPage(project, ref, which(), loadArtwork(shown, document_.path().parent_path()).artwork);
        const QImage image = toQImage(preview.image);
        const int width = std::max(page_->width(), 1);
        page_->setPixmap(QPixmap::fromImage(width >= image.width()
                                                ? image.scaledToWidth(width / image.width() * image.width())
                                                : image.scaledToWidth(width, Qt::SmoothTransformation)));
        fault_->setText(QString::fromStdString(preview.fault));
    }

    void refresh() override {
        const Project& project = document_.project();
        const HoleRef ref = document_.current();
        showText();
        parJob_->cancel();
        showPage(project, ref);
        // The planet's page names pars, and the automatic ones have to be solved for.
        if (which() == OwnText::Blurb)
            parJob_->start(
                [snapshot = document_.snapshot(), ref](const SearchControl& control) {
                    return withPars(*snapshot, ref.planet, control);
                },
                [this, ref](const Project& solved) { showPage(solved, ref); });

        const Unlock& unlock = document_.planet().unlock;
        medal_->setCurrentIndex(static_cast<int>(unlock.medal));
        score_->display(unlock.score.value_or(0));
        coins_->display(unlock.coins.value_or(0));
        lockNote_->setText(lockOf(project, ref.planet).before == nullptr ? "The first planet is always open."
                                                                         : "");
        for (const Problem& problem : checkLocks(project))
            if (problem.path == "planets[" + std::to_string(ref.planet) + "].unlock")
                lockNote_->setText(QString::fromStdString(problem.message));
    }

    void resizeEvent(QResizeEvent* /*event*/) override { invalidate(); }

    Job* parJob_ = new Job(this);
    QTabBar* tabs_ = new QTabBar;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QLabel* page_ = new QLabel;
    QLabel* fault_ = wrappedLabel("storyFault");
    QComboBox* medal_ = new WheelShy<QComboBox>;
    NumberField* score_ = lockNumber("unlock.score", &Unlock::score);
    NumberField* coins_ = lockNumber("unlock.coins", &Unlock::coins);
    QLabel* lockNote_ = wrappedLabel("lockNote");
};

}  // namespace

void installStoryPanel(EditorContext& context) {
    (new StoryPanel(context))->dock(DockArea::Right, "Story");
}

}  // namespace sixiron
