#include "app/window/window_program.h"

#include "app/language/language.h"
#include "app/window/main_window.h"
#include "core/base/literals.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QTextStream>

#include <clocale>

namespace shufflescope {

int runWindow(int &argc, char **argv)
{
    QCoreApplication::setOrganizationName(u"ShuffleScope"_s);
    QCoreApplication::setApplicationName(u"ShuffleScope"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(SHUFFLESCOPE_VERSION));
#ifdef Q_OS_WIN
    // A file rather than the registry, so that settings are kept in the one way that the tests cover.
    QSettings::setDefaultFormat(QSettings::IniFormat);
#endif

    const QCommandLineOption languageOption(u"language"_s, u"The window's language: en, zh_CN or zh_TW."_s, u"L"_s);
    QCommandLineParser parser;
    parser.setApplicationDescription(u"Shows what MapReduce does between map and reduce."_s);
    parser.addPositionalArgument(u"FILE"_s, u"A project, a job, a lesson or a data file to open."_s, u"[FILE]"_s);
    parser.addOption(languageOption);
    parser.addHelpOption();
    parser.addVersionOption();
    {
        // Help, the version and a wrong call are answered without a display, unless Qt must first take its own options.
        const QCoreApplication console(argc, argv);
        if (QCoreApplication::arguments().indexOf(QRegularExpression(u"-[a-z]{2}.*"_s)) < 0)
            parser.process(console);
    }

    const QApplication application(argc, argv);
    // A workbook needs decimal points, and the locale is better changed before there are other threads.
    std::setlocale(LC_NUMERIC, "C");
    parser.process(application);
    const std::optional<Language> language = languageWithCode(parser.value(languageOption));
    if (parser.isSet(languageOption) && !language) {
        QTextStream(stderr) << "shufflescope: the language must be en, zh_CN or zh_TW.\n";
        return 2;
    }
    if (parser.positionalArguments().size() > 1) {
        QTextStream(stderr) << "shufflescope: give one file at most.\n";
        return 2;
    }

    QGuiApplication::setDesktopFileName(u"shufflescope"_s);
    MainWindow window(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/recovery"_s,
                      language);
    window.showAsLastTime();
    if (!parser.positionalArguments().isEmpty())
        window.openFile(parser.positionalArguments().first());
    return QApplication::exec();
}

} // namespace shufflescope
