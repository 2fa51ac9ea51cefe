#include "app/editor/context.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/document/job.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/script/script.hpp"
#include "app/services/files.hpp"

#include <QDir>
#include <QDockWidget>
#include <QFileDialog>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QTimer>

#include <deque>
#include <mutex>
#include <utility>

namespace sixiron {
namespace {

constexpr int keptLines = 1000;
constexpr std::size_t longestLine = 2000;  ///< Bytes; laying out a longer one would stall the window.
constexpr int keptEntries = 100;
constexpr auto historyKey = "console/history";
constexpr auto folderKey = "console/folder";

enum class Voice { Typed, Printed, Error };

struct Line {
    Voice voice = Voice::Printed;
    QString text;
};

/// Carries one run's lines from the script's thread to the window's. A flood loses its oldest lines.
class Mailbox {
public:
    void post(Voice voice, std::string_view text) {
        Line line{voice, QString::fromUtf8(text.data(), qsizetype(std::min(text.size(), longestLine)))};
        if (text.size() > longestLine)
            line.text += "…";
        const std::lock_guard lock(mutex_);
        lines_.push_back(std::move(line));
        if (lines_.size() > keptLines)
            lines_.pop_front();
    }

    std::deque<Line> take() {
        const std::lock_guard lock(mutex_);
        return std::exchange(lines_, {});
    }

    std::atomic<bool> closed = false;

private:
    std::mutex mutex_;
    std::deque<Line> lines_;
};

/// Where Lua is typed. It grows with its text, and remembers what was entered.
class Prompt : public QPlainTextEdit {
public:
    /// `enter` returns false if it cannot take the text now.
    explicit Prompt(std::function<bool(const QString&)> enter) : enter_(std::move(enter)) {
        setObjectName("consoleInput");
        setAccessibleName("Lua");
        setPlaceholderText("Lua: Enter runs, Shift+Enter adds a line, Up recalls");
        setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        setLineWrapMode(NoWrap);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setTabChangesFocus(true);
        connect(this, &QPlainTextEdit::blockCountChanged, this, &Prompt::fit);
        fit();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        const int line = textCursor().blockNumber();
        if (enter && event->modifiers().testFlag(Qt::ShiftModifier))
            insertPlainText("\n");
        else if (enter)
            submit();
        else if (event->key() == Qt::Key_Up && line == 0)
            recall(back_ + 1);
        else if (event->key() == Qt::Key_Down && line == blockCount() - 1)
            recall(back_ - 1);
        else
            QPlainTextEdit::keyPressEvent(event);
    }

private:
    void fit() {
        const int margins = 2 * (frameWidth() + qRound(document()->documentMargin())) + 1;
        setFixedHeight(std::min(blockCount(), 4) * fontMetrics().lineSpacing() + margins);
    }

    void submit() {
        const QString text = toPlainText();
        if (text.trimmed().isEmpty() || !enter_(text))
            return;
        history_.removeAll(text);
        history_.prepend(text);
        history_ = history_.mid(0, keptEntries);
        QSettings().setValue(historyKey, history_);
        back_ = 0;
        clear();
    }

    void recall(int back) {
        if (back < 0 || back > history_.size())
            return;
        if (back_ == 0)
            draft_ = toPlainText();
        back_ = back;
        setPlainText(back == 0 ? draft_ : history_[back - 1]);
        moveCursor(QTextCursor::End);
    }

    std::function<bool(const QString&)> enter_;
    QStringList history_ = QSettings().value(historyKey).toStringList();  ///< The newest first.
    QString draft_;
    int back_ = 0;  ///< How far back in the history the text is from; 0 for the draft.
};

class Console : public QWidget {
public:
    explicit Console(EditorContext& context)
        : context_(context), job_(context.addJob("Running a script")),
          prompt_(new Prompt([this](const QString& text) { return runTyped(text); })) {
        output_->setObjectName("consoleOutput");
        output_->setReadOnly(true);
        output_->setFont(prompt_->font());
        output_->setMaximumBlockCount(keptLines);
        output_->setMinimumHeight(40);
        output_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        output_->setPlaceholderText("Try:  sixiron.hole().par = 3      sixiron.solve().shots      "
                                    "project.planets[1].gravity");
        addButtons();
        dock_ = context.addDock(DockArea::Bottom, "Console", this);

        poll_.setInterval(40);
        connect(&poll_, &QTimer::timeout, this, &Console::collect);
        connect(&context.document(), &Document::replaced, job_, &Job::cancel);
        context.addAction(Menu::Tools,
                          {"Lua &Console", "F12", "script", "Type Lua that reads or edits the project"},
                          [this] {
                              reveal();
                              prompt_->setFocus();
                          });
        context.addAction(Menu::Tools,
                          {"Run &Script…", "Shift+F12", "", "Run a Lua file; its edits are one undo step"},
                          [this] { chooseFile(); });
    }

private:
    void addButtons() {
        auto* examples = new QPushButton("Examples");
        examples->setObjectName("Examples");
        examples->setMenu(exampleMenu());
        QPushButton* stop = makeButton("Stop", "", this, [this] { job_->cancel(); });
        stop->setEnabled(false);
        connect(job_, &Job::runningChanged, stop, &QWidget::setEnabled);
        QLayout* buttons = columnOf({makeButton("Run File…", "", this, [this] { chooseFile(); }),
                                     examples,
                                     stop,
                                     makeButton("Clear", "", this, [this] { output_->clear(); }),
                                     {}});
        layOut(*this, {4, 4, 4, 4}, rowOf({{columnOf({output_, prompt_}), 1}, buttons}, 4));
    }

    QMenu* exampleMenu() {
        auto* menu = new QMenu(this);
        menu->setToolTipsVisible(true);
        for (const QFileInfo& example : QDir(":/scripts").entryInfoList()) {
            QFile file(example.filePath());
            file.open(QIODevice::ReadOnly);
            const QByteArray text = file.readAll();
            const Script script{example.fileName().toStdString(), text.toStdString()};
            menu->addAction(example.fileName(), this, [this, script] { runFile(script); })
                ->setToolTip(text.left(text.indexOf('\n')).mid(qsizetype(qstrlen("-- "))));
        }
        return menu;
    }

    void reveal() {
        dock_->show();
        dock_->raise();
    }

    void chooseFile() {
        const QString name = QFileDialog::getOpenFileName(
            context_.window(), "Run Script", QSettings().value(folderKey).toString(), "Lua scripts (*.lua)");
        if (name.isEmpty())
            return;
        QSettings().setValue(folderKey, QFileInfo(name).path());
        try {
            Script script = loadScript(toPath(name));
            script.name = QFileInfo(name).fileName().toStdString();
            runFile(script);
        } catch (const FileError& error) {
            context_.showError(QString::fromUtf8(error.what()));
        }
    }

    bool runTyped(const QString& text) {
        return start({"console", text.toStdString(), true}, "> " + QString(text).replace("\n", "\n  "),
                     "Lua Edit");
    }

    void runFile(const Script& script) {
        const QString name = QString::fromStdString(script.name);
        reveal();
        start(script, "> " + name, "Run " + name);
    }

    bool start(const Script& script, const QString& heading, const QString& step) {
        if (job_->running()) {
            context_.showMessage("A script is running. Wait for it, or stop it.");
            return false;
        }
        collect();
        append({{Voice::Typed, heading}});
        mailbox_ = std::make_shared<Mailbox>();
        poll_.start();

        const Document& document = context_.document();
        const std::shared_ptr<const Project> before = document.snapshot();
        const ScriptHost host{.projectFile = document.path(),
                              .outputFolder = document.path().empty() ? toPath(QDir::homePath())
                                                                      : document.path().parent_path(),
                              .currentHole = document.holeNumber()};
        const auto work = [=, session = session_, mailbox = mailbox_](const SearchControl& control) {
            ScriptHost live = host;
            live.print = [&](std::string_view line) { mailbox->post(Voice::Printed, line); };
            live.control = control;
            std::optional<Project> after;
            try {
                after = session->run(script, *before, live);
            } catch (const std::exception& error) {
                mailbox->post(Voice::Error, error.what());
            }
            mailbox->closed = true;
            return after;
        };
        job_->start(work, [this, before, step](const std::optional<Project>& after) {
            collect();
            if (after && *after != *before)
                apply(*before, *after, step);
        });
        return true;
    }

    void apply(const Project& before, const Project& after, const QString& step) {
        Document& document = context_.document();
        if (document.project() != before)
            return append(
                {{Voice::Error, "The project was edited while the script ran, so the script's edits "
                                "were not made. Run it again."}});
        const std::vector<HoleRef> holes = allHoles(after);
        if (holes.empty())
            return append({{Voice::Error, "The script left no hole, so its edits were not made."}});
        // A script that adds holes most likely adds them at the end.
        const bool added = holes.size() > allHoles(before).size();
        document.edit(
            step, [&](Project& project) { project = after; }, Step::Own,
            added ? holes.back() : document.current());
    }

    void collect() {
        if (mailbox_->closed)
            poll_.stop();
        append(mailbox_->take());
    }

    void append(const std::deque<Line>& lines) {
        if (lines.empty())
            return;
        const bool dark = palette().base().color().lightness() < 128;
        QTextCursor end(output_->document());
        end.movePosition(QTextCursor::End);
        end.beginEditBlock();
        for (const Line& line : lines) {
            QTextCharFormat format;
            if (line.voice == Voice::Typed)
                format.setFontWeight(QFont::Bold);
            else if (line.voice == Voice::Error)
                format.setForeground(QColor(dark ? "#ff8a80" : "#b3261e"));
            end.insertText(end.atStart() ? line.text : '\n' + line.text, format);
        }
        end.endEditBlock();
        output_->verticalScrollBar()->setValue(output_->verticalScrollBar()->maximum());
    }

    EditorContext& context_;
    Job* job_;
    Prompt* prompt_;
    QPlainTextEdit* output_ = new QPlainTextEdit;
    QDockWidget* dock_ = nullptr;
    QTimer poll_;
    std::shared_ptr<ScriptSession> session_ =
        std::make_shared<ScriptSession>();                            ///< Used on the job's thread.
    std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();  ///< Of the latest run.
};

}  // namespace

void installConsole(EditorContext& context) {
    new Console(context);
}

}  // namespace sixiron
