#include "app/editor/context.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/document/job.hpp"
#include "app/editor/document/starter.hpp"
#include "app/editor/features.hpp"
#include "app/import/import.hpp"
#include "app/services/files.hpp"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>

namespace sixiron {
namespace {

using Paths = std::vector<std::filesystem::path>;

struct Imports {
    std::vector<ImportedHole> holes{};
    Paths paths{};  ///< Of each hole's file.
    std::string errors{};
};

/// Tiled's maps and projects may both be called NAME.json.
bool isProject(const std::filesystem::path& path) {
    try {
        loadProject(path);
        return true;
    } catch (const FileError&) {
        return false;
    }
}

Imports importAll(const Paths& paths, const ImportTarget& target, const SearchControl& control) {
    Imports imports;
    for (const std::filesystem::path& path : paths) {
        try {
            imports.holes.push_back(importFile(path, target, control));
            imports.paths.push_back(path);
        } catch (const FileError& error) {
            imports.errors += std::string(error.what()) + '\n';
        }
    }
    return imports;
}

class ImportActions : public QObject {
public:
    explicit ImportActions(EditorContext& context)
        : QObject(context.window()), context_(context), document_(context.document()),
          job_(context.addJob("Importing")) {
        context.addAction(
            Menu::Transfer,
            {"&Import…", "Ctrl+I", "import", "Add a hole from an SVG drawing, a Tiled map or a PNG."},
            [this] { choose(); });
        context.window()->setAcceptDrops(true);
        context.window()->installEventFilter(this);
        connect(&document_, &Document::replaced, this, [this] {
            waiting_.clear();
            job_->cancel();
        });
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        Paths paths;
        for (const QUrl& url : drop->mimeData()->urls())
            if (url.isLocalFile())
                paths.push_back(QFileInfo(url.toLocalFile()).filesystemFilePath());
        if (std::none_of(paths.begin(), paths.end(), isImportable) ||
            (paths.size() == 1 && isProject(paths[0])))
            return false;
        // The proposed action may be a move, after which a file manager deletes the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop)
            start(paths);
        return true;
    }

private:
    void choose() {
        QSettings settings;
        const QStringList names = QFileDialog::getOpenFileNames(
            context_.window(), "Import", settings.value("importFolder").toString(),
            "Drawings, maps and pictures (*.svg *.tmx *.tmj *.json *.png)");
        Paths paths;
        for (const QString& name : names)
            paths.push_back(QFileInfo(name).filesystemFilePath());
        if (!names.isEmpty()) {
            settings.setValue("importFolder", QFileInfo(names.front()).path());
            start(paths);
        }
    }

    ImportTarget currentTarget() const {
        return {withoutHoles(document_.planet()), document_.project().strength};
    }

    /// Files that come while others are being read join them.
    void start(const Paths& paths) {
        if (!job_->running())
            waiting_.clear();
        waiting_.insert(waiting_.end(), paths.begin(), paths.end());
        const ImportTarget target = currentTarget();
        job_->start([paths = waiting_,
                     target](const SearchControl& control) { return importAll(paths, target, control); },
                    [this, target](Imports imports) { finish(std::move(imports), target); });
    }

    void finish(Imports imports, const ImportTarget& target) {
        // The materials, the tee and the cup were chosen for that planet.
        if (target != currentTarget())
            return start(std::exchange(waiting_, {}));
        add(imports);
        if (!imports.errors.empty())
            context_.showError(QString::fromStdString(imports.errors).trimmed());
    }

    /// A project that has no folder yet names the art where it is: beside the map.
    std::string keepArt(ImportedHole& imported, const std::filesystem::path& map) const {
        const bool saved = !document_.path().empty();
        const auto picture = savePicture(imported, absolute(saved ? document_.path() : map).parent_path());
        if (picture && !saved)
            imported.hole.picture = utf8(*picture);
        return picture ? "The art is in " + utf8(*picture) + ".\n" : "";
    }

    void add(Imports& imports) {
        std::string report;
        std::vector<ImportedHole> holes;
        for (std::size_t i = 0; i < imports.holes.size(); ++i)
            try {
                const std::string art = keepArt(imports.holes[i], imports.paths[i]);
                report +=
                    utf8(imports.paths[i].filename()) + '\n' + describeImport(imports.holes[i]) + art + '\n';
                holes.push_back(imports.holes[i]);
            } catch (const FileError& error) {
                imports.errors += std::string(error.what()) + '\n';
            }
        if (holes.empty())
            return;
        Project next = document_.project();
        const HoleRef after = document_.current();
        const HoleRef first = insertHoles(next, {after.planet, after.hole + 1}, holes, report);
        if (document_.edit(
                "Import", [&](Project& project) { project = next; }, Step::Own, first))
            showReport(QString::fromStdString(report).trimmed());
    }

    void showReport(const QString& report) {
        auto* dialog = new QDialog(context_.window());
        dialog->setWindowTitle("Imported");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        auto* lines = new QPlainTextEdit(report);
        lines->setObjectName("importReport");
        lines->setReadOnly(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
        connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
        auto* column = new QVBoxLayout(dialog);
        column->addWidget(lines);
        column->addWidget(buttons);
        buttons->setFocus();
        dialog->resize(520, 260);
        dialog->show();
    }

    EditorContext& context_;
    Document& document_;
    Job* job_;
    Paths waiting_;  ///< What the job is reading.
};

}  // namespace

void installImport(EditorContext& context) {
    new ImportActions(context);
}

}  // namespace sixiron
