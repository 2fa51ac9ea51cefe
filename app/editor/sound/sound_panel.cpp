#include "app/editor/sound/sound_panel.hpp"

#include "app/editor/film/film_page.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/sound/speaker.hpp"
#include "app/editor/sound/tune_box.hpp"
#include "app/editor/theme.hpp"
#include "app/services/sounds.hpp"
#include "c64export/audio/preview.hpp"
#include "c64export/audio/tunes.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

namespace sixiron {
namespace {

/// Takes a text to say or a sound file. Its field is called `name`.
class LineBox : public SoundBox {
public:
    /// `chosen` gets nothing for the usual line.
    LineBox(EditorContext& context, const QString& name,
            const std::function<void(const std::optional<Speech>&, Step)>& chosen)
        : SoundBox(context, name) {
        text_->setObjectName(name);
        text_->setToolTip("English text to say.");
        auto* menu = new QMenu(this);
        menu->setObjectName("sources " + name);
        menu->addAction("Sound File…", this, [this, chosen] {
            const std::string file = askForFile(
                "Choose a Sound", "Sounds (*.wav *.flac *.ogg *.opus *.mp3 *.aif *.aiff)",
                [](const std::string& sound, const auto& folder) { loadLine({.file = sound}, folder); });
            if (!file.empty())
                chosen(Speech{.file = file}, Step::Own);
        });
        menu->addAction("Say Nothing", this, [chosen] { chosen(Speech(), Step::Own); });
        usual_ = menu->addAction("Say the Name", this, [chosen] { chosen({}, Step::Own); });
        auto* more = new QToolButton;
        more->setIcon(icon("more"));
        more->setToolTip("Use a sound file, or nothing.");
        more->setMenu(menu);
        more->setPopupMode(QToolButton::InstantPopup);
        row_->insertWidget(0, text_, 1);
        row_->insertWidget(1, more);
        connect(text_, &QLineEdit::textEdited, this, [chosen](const QString& text) {
            chosen(text.isEmpty() ? std::nullopt : std::optional(Speech{.say = text.toStdString()}),
                   Step::Merge);
        });
    }

    void display(const std::optional<Speech>& speech, const std::string& usual) {
        const Speech said = speech.value_or(Speech{.say = usual});
        if (const QString text = speech ? QString::fromStdString(said.say) : QString();
            text != text_->text()) {
            text_->setText(text);
            text_->setCursorPosition(0);
        }
        text_->setPlaceholderText(QString::fromStdString(!said.file.empty() ? said.file
                                                         : said.say.empty() ? "nothing"
                                                                            : said.say));
        usual_->setVisible(!usual.empty());
        present([said](const std::filesystem::path& folder) {
            constexpr double startSeconds = 0.2;  // For libsidplayfp's C64 to reach the player.
            const Line line = loadLine(said, folder);
            if (line.empty())
                return Audition();
            return Audition{previewOf(line), lineSeconds(line) + startSeconds,
                            QString("%L1 bytes, %2 s").arg(line.size()).arg(lineSeconds(line), 0, 'f', 1)};
        });
    }

private:
    QLineEdit* text_ = new QLineEdit;
    QAction* usual_;
};

class SoundPanel : public LazyPanel {
public:
    explicit SoundPanel(EditorContext& context) : LazyPanel(context) {
        tabs_->setObjectName("soundTabs");
        tabs_->setDocumentMode(true);
        addMusic();
        addSpeech();
        tabs_->addTab(makeFilmPage(context), "Film");

        Speaker& speaker = Speaker::of(context);
        auto* chip = new WheelShy<QComboBox>;
        chip->setObjectName("sidModel");
        chip->addItems({"Hear it on a 6581", "Hear it on an 8580"});
        chip->setToolTip("The SID of early C64s, or of later ones. The game plays on both.");
        connect(chip, &QComboBox::currentIndexChanged, &speaker,
                [&speaker](int index) { speaker.model = static_cast<SidModel>(index); });
        QLabel* trouble = wrappedLabel("soundTrouble");
        connect(&speaker, &Speaker::trouble, trouble, &QLabel::setText);
        connect(&speaker, &Speaker::sourceChanged, trouble, &QLabel::clear);
        layOut(*this, {6, 2, 6, 6}, columnOf({{tabs_, 1}, trouble, chip}));

        for (const auto signal : {&Document::changed, &Document::holeSwitched, &Document::fileStateChanged})
            connect(&document_, signal, this, &LazyPanel::invalidate);
    }

private:
    void refresh() override {
        for (const auto& display : displays_)
            display();
    }

    void watchedChanged() override {
        if (!watched())
            Speaker::of(context_).stop();
        invalidate();  // A file may have changed.
    }

    void addPage(const QString& title) {
        auto* page = new QWidget;
        form_ = new QFormLayout(page);
        form_->setContentsMargins(0, 8, 0, 0);
        tabs_->addTab(page, title);
    }

    // Each `field` finds a value in a project, be that const or not.

    void addTune(const QString& label, const QString& name, auto field, auto usual) {
        auto* box = new TuneBox(context_, name, [this, field](const std::string& tune) {
            document_.edit("Change Music", [&](Project& project) { field(project) = tune; });
        });
        form_->addRow(label, box);
        displays_.emplace_back(
            [this, box, field, usual] { box->display(field(document_.project()), usual()); });
    }

    void addLine(const QString& label, const QString& name, auto field, auto usual) {
        auto* box = new LineBox(context_, name, [this, field](std::optional<Speech> speech, Step step) {
            if (const std::optional<Speech>& old = field(document_.project()); old && speech)
                speech->unknown = old->unknown;
            document_.edit(
                "Change Speech", [&](Project& project) { field(project) = speech; }, step);
        });
        form_->addRow(label, box);
        displays_.emplace_back(
            [this, box, field, usual] { box->display(field(document_.project()), usual()); });
    }

    void addMusic() {
        addPage("Music");
        form_->addRow(headingLabel("This planet"));
        addTune(
            "Play", "planetTune",
            [this](auto& project) -> auto& { return project.planets[document_.current().planet].music; },
            [this] {
                const std::string& play = document_.project().game.music.play;
                return play.empty() ? defaultPlayTune : std::string_view(play);
            });
        form_->addRow(headingLabel("The whole game"));
        addTune(
            "Title", "titleTune", [](auto& project) -> auto& { return project.game.music.title; },
            [] { return defaultTitleTune; });
        addTune(
            "Play", "playTune", [](auto& project) -> auto& { return project.game.music.play; },
            [] { return defaultPlayTune; });
        addTune(
            "Ending", "endingTune", [](auto& project) -> auto& { return project.game.music.ending; },
            [] { return defaultEndingTune; });
    }

    void addSpeech() {
        addPage("Speech");
        form_->addRow(headingLabel("This planet"));
        addLine(
            "Name", "planetLine",
            [this](auto& project) -> auto& { return project.planets[document_.current().planet].speech; },
            [this] { return document_.planet().name; });
        form_->addRow(headingLabel("The whole game"));
        const auto add = [this](const QString& label, std::optional<Speech> GameSpeech::*line) {
            addLine(
                label, label.toLower() + "Line",
                [line](auto& project) -> auto& { return project.game.speech.*line; },
                [] { return std::string(); });
        };
        add("Title", &GameSpeech::title);
        add("Ace", &GameSpeech::ace);
        add("Hazard", &GameSpeech::hazard);
        add("Ending", &GameSpeech::ending);
    }

    QTabWidget* tabs_ = new QTabWidget;
    QFormLayout* form_ = nullptr;  ///< Of the page that is being made.
    std::vector<std::function<void()>> displays_;
};

}  // namespace

void installSoundPanel(EditorContext& context) {
    (new SoundPanel(context))->dock(DockArea::Right, "Sound and Film");
}

}  // namespace sixiron
