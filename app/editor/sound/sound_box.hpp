#pragma once

#include <QWidget>

#include <filesystem>
#include <functional>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace sixiron {

class EditorContext;
class Job;
class Speaker;

/// A tune or a line, ready to be heard.
struct Audition {
    std::vector<std::uint8_t> psid{};  ///< Empty for silence.
    double seconds = 0;                ///< 0 if it loops.
    QString summary{};
};

/// A row that chooses a sound, with a button that plays it. Under it stands its size, or what is wrong with
/// it.
class SoundBox : public QWidget {
protected:
    /// The button is called "play NAME", and the label "about NAME".
    SoundBox(EditorContext& context, const QString& name);

    /// `load(folder)` runs on another thread, and may throw.
    void present(std::function<Audition(const std::filesystem::path&)> load);

    /// Asks for a file that `load(name, folder)` accepts. Gives its name for the project, or an empty one.
    std::string askForFile(const QString& title, const QString& filter,
                           const std::function<void(const std::string&, const std::filesystem::path&)>& load);

    QBoxLayout* row_;  ///< Ends with the button.

private:
    void adopt(Audition audition, bool failed);
    void hideEvent(QHideEvent* event) override;

    EditorContext& context_;
    Speaker& speaker_;
    Job* loader_;
    QToolButton* play_;
    QLabel* about_;
    Audition audition_;
};

}  // namespace sixiron
