#include "app/editor/sound/sound_box.hpp"

#include "app/editor/document/job.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/sound/speaker.hpp"
#include "app/editor/theme.hpp"
#include "app/services/paths.hpp"

#include <QFileDialog>
#include <QLabel>
#include <QToolButton>

namespace sixiron {

SoundBox::SoundBox(EditorContext& context, const QString& name)
    : context_(context), speaker_(Speaker::of(context)), loader_(new Job(this)), play_(new QToolButton),
      about_(wrappedLabel("about " + name)) {
    play_->setObjectName("play " + name);
    play_->setToolTip("Play it as the C64 will, or stop it.");
    play_->setEnabled(false);
    row_ = rowOf({play_}, 2);
    layOut(*this, {}, columnOf({row_, about_}, 1));

    const auto showState = [this] { play_->setIcon(icon(speaker_.source() == this ? "pause" : "resume")); };
    showState();
    connect(&speaker_, &Speaker::sourceChanged, this, showState);
    connect(play_, &QToolButton::clicked, this, [this] {
        speaker_.source() == this ? speaker_.stop() : speaker_.play(audition_.psid, audition_.seconds, this);
    });
    connect(loader_, &Job::failed, this,
            [this](const QString& message) { adopt({.summary = message}, true); });
}

void SoundBox::present(std::function<Audition(const std::filesystem::path&)> load) {
    loader_->start([load = std::move(load), folder = context_.document().path().parent_path()](
                       const SearchControl&) { return load(folder); },
                   [this](Audition audition) { adopt(std::move(audition), false); });
}

/// Choosing another tune while one plays is the way to compare them.
void SoundBox::adopt(Audition audition, bool failed) {
    if (speaker_.source() == this && audition.psid != audition_.psid)
        audition.psid.empty() ? speaker_.stop() : speaker_.play(audition.psid, audition.seconds, this);
    audition_ = std::move(audition);
    play_->setEnabled(!audition_.psid.empty());
    QPalette colours;
    if (failed)
        colours.setColor(QPalette::WindowText, alarmColour);
    about_->setPalette(colours);
    about_->setText(audition_.summary);
    about_->setVisible(!audition_.summary.isEmpty());
}

void SoundBox::hideEvent(QHideEvent* /*event*/) {
    if (speaker_.source() == this)
        speaker_.stop();
}

std::string
SoundBox::askForFile(const QString& title, const QString& filter,
                     const std::function<void(const std::string&, const std::filesystem::path&)>& load) {
    const QString folder = pathText(context_.document().path().parent_path());
    const QString path =
        QFileDialog::getOpenFileName(context_.window(), title, folder, filter + ";;All files (*)");
    if (path.isEmpty())
        return {};
    QString name = folder.isEmpty() ? path : QDir(folder).relativeFilePath(path);
    if (!name.contains('.'))  // It would pass for a built-in name.
        name = QDir::isAbsolutePath(name) ? name : "./" + name;
    try {
        load(name.toStdString(), toPath(folder));
    } catch (const std::exception& error) {
        context_.showError(error.what());
        return {};
    }
    return name.toStdString();
}

}  // namespace sixiron
