#include "app/editor/panels/picture_files.hpp"

#include "app/editor/context.hpp"
#include "app/services/artwork.hpp"
#include "app/services/files.hpp"
#include "c64export/art/looks.hpp"

#include <QFileDialog>

namespace sixiron {
namespace {

QString folderOf(EditorContext& context) {
    return pathText(context.document().path().parent_path());
}

std::string nameOf(EditorContext& context, const QString& path) {
    const QString folder = folderOf(context);
    return (folder.isEmpty() ? path : QDir(folder).relativeFilePath(path)).toStdString();
}

QFileDialog* makeDialog(EditorContext& context, const QString& title, const QString& file,
                        const QString& filter) {
    auto* dialog = new QFileDialog(context.window(), title, QDir(folderOf(context)).filePath(file), filter);
    dialog->setObjectName("pictureFile");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

}  // namespace

void takePicture(EditorContext& context, const std::string& name, bool koala, const UsePicture& use) {
    Project trial;
    (koala ? trial.game.titlePicture : trial.game.font) = name;
    if (const auto problems = loadArtwork(trial, context.document().path().parent_path()).problems;
        !problems.empty())
        return context.showError(QString::fromStdString(problems.front().message));
    use(name.empty() || namesFile(name) ? name : "./" + name);
}

void choosePicture(EditorContext& context, bool koala, UsePicture use) {
    QFileDialog* dialog = makeDialog(context, "Choose a Picture", {},
                                     koala ? "Pictures (*.png *.koa *.kla *.gg);;All files (*)"
                                           : "PNG pictures (*.png);;All files (*)");
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [&context, koala, use = std::move(use)](const QString& path) {
                         takePicture(context, nameOf(context, path), koala, use);
                     });
    dialog->open();
}

void writeTemplate(EditorContext& context, const QString& suggestion, const ColourImage& image,
                   UsePicture use) {
    QFileDialog* dialog = makeDialog(context, "Write a Template", suggestion, "PNG pictures (*.png)");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("png");
    const auto write = [&context, bytes = encodePng(toIndexedImage(image)),
                        use = std::move(use)](const QString& file) {
        try {
            const std::filesystem::path path = toPath(file);
            refuseProject(path);
            const std::string kept = hasContent(path) ? describeBackup(path, backUp(path)) : "";
            writeAtomically(path, bytes);
            use(nameOf(context, file));
            context.showMessage("Paint over " + file + "; the editor shows it whenever you save. " +
                                QString::fromStdString(kept));
        } catch (const FileError& error) {
            context.showError(QString::fromUtf8(error.what()));
        }
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, write);
    dialog->open();
}

}  // namespace sixiron
