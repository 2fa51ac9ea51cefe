#include "app/editor/film/film_page.hpp"

#include "app/editor/document/job.hpp"
#include "app/editor/film/film_screen.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/sound/speaker.hpp"
#include "app/editor/sound/tune_box.hpp"
#include "app/editor/theme.hpp"
#include "app/services/paths.hpp"
#include "app/services/sounds.hpp"
#include "c64export/audio/preview.hpp"
#include "c64export/audio/tunes.hpp"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

namespace sixiron {
namespace {

QToolButton* toolButton(const QString& name, const QString& picture, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(picture));
    button->setToolTip(tip);
    return button;
}

class FilmPage : public LazyPanel {
public:
    explicit FilmPage(EditorContext& context) : LazyPanel(context) {
        auto* form = new QFormLayout(details_);
        form->setContentsMargins({});
        layOut(*this, {0, 8, 0, 0}, columnOf({makeList(), hint_, details_, {}}));
        addFields(*form);
        addPreview(*form);
        for (const auto signal : {&Document::changed, &Document::fileStateChanged})
            connect(&document_, signal, this, &LazyPanel::invalidate);
    }

private:
    /// What a reel depends on, besides the bytes of its files.
    struct Wanted {
        std::filesystem::path folder{};
        std::string file{};
        bool cartridge = false;
        bool dither = false;

        bool operator==(const Wanted&) const = default;
    };

    QLayout* makeList() {
        list_->setObjectName("films");
        list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list_->setPlaceholderText("No films");
        connect(list_, &QComboBox::activated, this, [this](int index) {
            chosen_ = static_cast<std::size_t>(index);
            refresh();
        });
        auto* menu = new QMenu(this);
        menu->setObjectName("filmSources");
        menu->addAction("GIF or Video…", this, [this] {
            add(QFileDialog::getOpenFileName(
                context_.window(), "Choose a Film", folder(),
                "Films (*.gif *.mp4 *.m4v *.mov *.mkv *.webm *.avi *.ogv *.mpg);;All files (*)"));
        });
        menu->addAction("Folder of PNGs…", this, [this] {
            add(QFileDialog::getExistingDirectory(context_.window(), "Choose a Folder of PNGs", folder()));
        });
        add_->setMenu(menu);
        add_->setPopupMode(QToolButton::InstantPopup);
        connect(remove_, &QToolButton::clicked, this, [this] {
            if (chosen_ < films().size())
                document_.edit("Remove Film", [this](Project& project) {
                    project.game.films.erase(project.game.films.begin() +
                                             static_cast<std::ptrdiff_t>(chosen_));
                });
        });
        hint_->setText("Add a GIF, a folder of PNGs or a video. It plays from the game's Extras menu.");
        return rowOf({{list_, 1}, add_, remove_}, 2);
    }

    void addFields(QFormLayout& form) {
        name_->setObjectName("filmName");
        name_->setToolTip("What the Extras menu calls it.");
        connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
            change("Rename Film", &Film::name, text.toStdString(), Step::Merge);
        });
        tune_ = new TuneBox(context_, "filmTune", [this](const std::string& tune) {
            change("Change Music", &Film::music, tune, Step::Own);
        });
        medium_->setObjectName("filmMedium");
        medium_->addItems({"a disk", "a cartridge"});
        medium_->setToolTip("A disk shows 12.5 pictures a second, and a cartridge 25.");
        connect(medium_, &QComboBox::currentIndexChanged, this, &FilmPage::refresh);
        form.addRow("Name", name_);
        form.addRow("Music", tune_);
        form.addRow("As from", medium_);
    }

    void addPreview(QFormLayout& form) {
        screen_->setObjectName("filmScreen");
        place_->setObjectName("filmPlace");
        progress_->setObjectName("filmProgress");
        progress_->setFormat("Encoding: %p%");
        progress_->hide();
        form.addRow(screen_);
        form.addRow(rowOf({play_, {place_, 1}}, 4));
        form.addRow(progress_);
        form.addRow(about_);

        connect(play_, &QToolButton::clicked, this,
                [this] { screen_->playing() ? screen_->stop() : screen_->play(); });
        connect(screen_, &FilmScreen::playingChanged, this, &FilmPage::accompany);
        connect(screen_, &FilmScreen::pictureShown, this, [this](int picture) {
            const QSignalBlocker quiet(place_);
            place_->setValue(picture);
        });
        connect(place_, &QSlider::valueChanged, this, [this](int picture) {
            screen_->stop();
            screen_->showPicture(picture);
        });

        auto* poll = new QTimer(this);
        connect(poll, &QTimer::timeout, this,
                [this] { progress_->setValue(static_cast<int>(100 * std::max(0.0, encoder_->progress()))); });
        connect(encoder_, &Job::runningChanged, this, [this, poll](bool running) {
            running ? poll->start(100) : poll->stop();
            progress_->setValue(0);
            progress_->setVisible(running);
        });
        connect(encoder_, &Job::failed, this, [this](const QString& message) { adopt(nullptr, message); });
    }

    void showEvent(QShowEvent* /*event*/) override { setWatched(true); }
    void hideEvent(QHideEvent* /*event*/) override { setWatched(false); }

    void watchedChanged() override {
        wanted_ = {};  // A file may have changed.
        invalidate();
    }

    const std::vector<Film>& films() const { return document_.project().game.films; }
    QString folder() const { return pathText(document_.path().parent_path()); }

    void add(const QString& path) {
        if (path.isEmpty())
            return;
        const QString file = folder().isEmpty() ? path : QDir(folder()).relativeFilePath(path);
        const Film film{QFileInfo(path).completeBaseName().toStdString(), file.toStdString()};
        chosen_ = films().size();
        document_.edit("Add Film", [&](Project& project) { project.game.films.push_back(film); });
    }

    void change(const QString& step, std::string Film::*field, const std::string& value, Step kind) {
        if (chosen_ < films().size())
            document_.edit(
                step, [&](Project& project) { project.game.films[chosen_].*field = value; }, kind);
    }

    void refresh() override {
        list_->clear();
        for (const Film& film : films())
            list_->addItem(QString::fromStdString(film.file));
        add_->setEnabled(films().size() < maxFilms);
        remove_->setEnabled(!films().empty());
        hint_->setVisible(films().empty());
        details_->setVisible(!films().empty());
        if (films().empty()) {
            wanted_ = {};
            encoder_->cancel();
            return;
        }
        chosen_ = std::min(chosen_, films().size() - 1);
        list_->setCurrentIndex(static_cast<int>(chosen_));
        const Film& film = films()[chosen_];
        if (const QString name = QString::fromStdString(film.name); name != name_->text())
            name_->setText(name);
        tune_->display(film.music, defaultTitleTune);

        const Wanted wanted{document_.path().parent_path(), film.file, medium_->currentIndex() == 1,
                            document_.project().game.dither};
        if (std::exchange(wanted_, wanted) == wanted)
            return;
        adopt(nullptr, {});
        encoder_->start(
            [wanted](const SearchControl& control) {
                return loadReel(wanted.file, wanted.folder, wanted.cartridge ? cartridgeFilm : diskFilm,
                                wanted.dither, control);
            },
            [this](const std::shared_ptr<const Reel>& reel) {
                adopt(reel, QString::fromStdString(describeReel(*reel)));
            });
    }

    void adopt(const std::shared_ptr<const Reel>& reel, const QString& text) {
        screen_->setReel(reel);
        place_->setRange(0, reel ? reel->pictures - 1 : 0);
        play_->setEnabled(reel != nullptr);
        QPalette colours;
        if (!reel)
            colours.setColor(QPalette::WindowText, alarmColour);
        about_->setPalette(colours);
        about_->setText(text);
    }

    /// Starts or stops the film's tune with it.
    void accompany(bool playing) {
        play_->setIcon(icon(playing ? "pause" : "resume"));
        Speaker& speaker = Speaker::of(context_);
        tuner_->cancel();
        if (playing || speaker.source() == this)
            speaker.stop();
        if (!playing || chosen_ >= films().size())
            return;
        const std::string& music = films()[chosen_].music;
        tuner_->start([name = music.empty() ? std::string(defaultTitleTune) : music,
                       folder = wanted_.folder](const SearchControl&) { return loadTune(name, folder); },
                      [this, &speaker](const std::shared_ptr<const Tune>& tune) {
                          if (tune)
                              speaker.play(previewOf(*tune), 0, this);
                      });
    }

    std::size_t chosen_ = 0;
    Wanted wanted_;
    Job* encoder_ = new Job(this);
    Job* tuner_ = new Job(this);
    QComboBox* list_ = new WheelShy<QComboBox>;
    QToolButton* add_ = toolButton("addFilm", "add", "Add a film.");
    QToolButton* remove_ =
        toolButton("removeFilm", "delete", "Take this film out of the game. Its file stays.");
    QLabel* hint_ = wrappedLabel();
    QWidget* details_ = new QWidget;
    QLineEdit* name_ = new QLineEdit;
    TuneBox* tune_ = nullptr;
    QComboBox* medium_ = new WheelShy<QComboBox>;
    FilmScreen* screen_ = new FilmScreen;
    QToolButton* play_ = toolButton("playFilm", "resume", "Play it as the C64 will, or stop it.");
    QSlider* place_ = makeSlider();
    QProgressBar* progress_ = new QProgressBar;
    QLabel* about_ = wrappedLabel("aboutFilm");
};

}  // namespace

QWidget* makeFilmPage(EditorContext& context) {
    return new FilmPage(context);
}

}  // namespace sixiron
