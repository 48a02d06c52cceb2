#include "app/language/language.h"

#include "app/language/thread_language.h"
#include "core/base/literals.h"
#include "core/base/thread_translator.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace shufflescope {
namespace {

thread_local std::optional<Language> languageOfThread;

Language languageOf(const QLocale &locale)
{
    if (locale.language() != QLocale::Chinese)
        return Language::English;
    return locale.script() == QLocale::TraditionalChineseScript ? Language::TraditionalChinese
                                                                : Language::SimplifiedChinese;
}

void addTranslator(const QString &catalogue, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(catalogue, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QString codeOf(Language language)
{
    constexpr std::array<QStringView, 3> codes = {u"en", u"zh_CN", u"zh_TW"};
    return codes.at(static_cast<size_t>(language)).toString();
}

std::optional<Language> languageWithCode(QStringView code)
{
    for (const Language language : allLanguages) {
        if (codeOf(language) == code)
            return language;
    }
    return std::nullopt;
}

QString nameOf(Language language)
{
    constexpr std::array<QStringView, 3> names = {u"English", u"简体中文", u"繁體中文"};
    return names.at(static_cast<size_t>(language)).toString();
}

Language systemLanguage()
{
    return languageOf(QLocale(QLocale::system().uiLanguages().value(0)));
}

Language currentLanguage()
{
    return languageOfThread ? *languageOfThread : languageOf(QLocale());
}

void installLanguage(Language language)
{
    const QString code = codeOf(language);
    QLocale::setDefault(QLocale(code));
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    if (language == Language::English)
        return;
    addTranslator(u"qt_"_s + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    addTranslator(u"shufflescope_"_s + code, u":/i18n"_s);
}

ThreadLanguage::ThreadLanguage(Language language)
{
    // English has no catalogue, and an empty translator leaves every text as it is.
    std::ignore = m_translator.load(u"shufflescope_"_s + codeOf(language), u":/i18n"_s);
    threadTranslator = &m_translator;
    languageOfThread = language;
}

ThreadLanguage::~ThreadLanguage()
{
    threadTranslator = nullptr;
    languageOfThread.reset();
}

} // namespace shufflescope
