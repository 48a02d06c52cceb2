#pragma once

#include "core/findings/findings.h"

#include <QWidget>

#include <array>
#include <memory>

class QComboBox;
class QLabel;
class QPushButton;

namespace shufflescope {

class Background;
class FindingsSearch;
class Workbench;
struct ProjectOutcome;

/// "Try two keys": what the comparators return for any two records, both ways round, and the partition of each.
class TwoKeysView : public QWidget {
    Q_OBJECT

public:
    TwoKeysView(Workbench &workbench, const FindingsSearch &search);

    /// Records of the search's findings. One that lies beyond the animated rows joins the list.
    void pickCited(const CitedRecord &a, const CitedRecord &b);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// A heading, and two results with the reason for each.
    struct Section {
        QLabel *heading = nullptr;
        std::array<QLabel *, 2> results{};
        std::array<QLabel *, 2> reasons{};
    };
    /// What a section says.
    struct Answer {
        std::array<Message, 2> results;
        std::array<Message, 2> reasons;
    };

    Section addSection(const QString &name);
    void pick(RecordId a, RecordId b);
    void list(std::shared_ptr<const Trace> trace);
    void followRun();
    void listRecords();
    void followStep();
    void ask();
    void showAnswers();

    Workbench &m_workbench;
    const FindingsSearch &m_search;
    Background *m_background;
    std::shared_ptr<const Trace> m_followed;
    /// Of a project, the run and the job in it.
    std::pair<const ProjectOutcome *, int> m_followedRun = {};
    /// What is listed: the followed trace, or a copy of its records with cited ones added.
    std::shared_ptr<const Trace> m_trace;
    std::array<QComboBox *, 2> m_picks{};
    QPushButton *m_fromStep;
    QWidget *m_details;
    QLabel *m_mapOnly = nullptr;
    QLabel *m_tooLarge = nullptr;
    std::array<Section, 3> m_sections;
    std::array<Answer, 3> m_answers;
};

} // namespace shufflescope
