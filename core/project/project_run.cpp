#include "core/project/project_run.h"

#include "core/base/literals.h"
#include "core/project/engine_natives.h"
#include "core/project/own_classes.h"
#include "core/project/session.h"

#include <QFileInfo>

namespace shufflescope {
namespace {

java::Natives engineNatives()
{
    java::Natives all = driverNatives();
    std::ranges::copy(taskNatives(), std::back_inserter(all));
    std::ranges::copy(shortCutNatives(), std::back_inserter(all));
    return all;
}

} // namespace

std::optional<Error> ProjectResult::firstFailure() const
{
    const auto failed = std::ranges::find_if(jobs, [](const JobResult &job) { return job.failure.has_value(); });
    return failed == jobs.end() ? failure : failed->failure;
}

Project::Project(ProjectSpec spec, const Cancellation &cancellation) : Project(spec, loadSources(spec, cancellation))
{
}

Project::Project(ProjectSpec spec, ProjectSources sources)
    : m_spec(std::move(spec)), m_sources(std::move(sources)),
      m_program(std::make_unique<java::Program>(m_sources.java, engineNatives()))
{
}

Project::~Project() = default;

QStringList Project::drivers() const
{
    return m_program->mainClasses();
}

QString Project::driver() const
{
    const QStringList all = drivers();
    if (all.contains(m_spec.main))
        return m_spec.main;
    QStringList named = all;
    if (!m_spec.main.isEmpty())
        named.removeIf([&](const QString &name) {
            return !(u'.' + QString(name).replace(u'$', u'.')).endsWith(u'.' + m_spec.main);
        });
    if (named.size() == 1)
        return named.front();

    if (named.size() > 1)
        throw Error(Error::Kind::BadJob,
                    Message("Project", "The project has several drivers. Choose one of these as main: %1")
                        .arg(named.join(u", "_s)));
    // The driver may be in a file that cannot be parsed.
    const std::vector<Error> broken = m_program->brokenFiles();
    const auto own = std::ranges::find_if(broken, [&](const Error &error) {
        return QFileInfo(error.location.file).baseName() == simpleNameOf(m_spec.main);
    });
    if (own != broken.end())
        throw *own;
    if (!all.isEmpty())
        throw Error(Error::Kind::BadJob, Message("Project", "The project has no driver %1. It has these: %2")
                                             .arg(m_spec.main)
                                             .arg(all.join(u", "_s)));
    if (!broken.empty())
        throw broken.front();
    throw Error(Error::Kind::BadJob,
                Message("Project", "The project has no driver: none of its classes has a main method."));
}

void Project::check() const
{
    m_program->check(driver());
}

ProjectResult Project::run(const ProjectOptions &options) const
{
    check();
    return Session(*this, options).run(driver());
}

} // namespace shufflescope
