#include "app/window/export/export_choice.h"

#include "core/base/literals.h"

namespace shufflescope {

const std::vector<ExportChoice> &exportChoices()
{
    static const std::vector<ExportChoice> choices = {
        {ExportFormat::Parts, u"-output"_s, Message("ExportDialog", "Part files"),
         Message("ExportDialog", "The folder that Hadoop would write: a file from each ReduceTask, and _SUCCESS."),
         Message("ExportDialog", "Result")},
        {ExportFormat::Xlsx, u".xlsx"_s, Message("ExportDialog", "Excel workbook"),
         Message("ExportDialog",
                 "The result and the counters, each on a sheet. Ids such as 0000001 keep their zeros.")},
        {ExportFormat::Csv, u".csv"_s, Message("ExportDialog", "CSV table"),
         Message("ExportDialog",
                 "All part files as one table. Excel opens it with its Chinese intact, but drops leading zeros; a "
                 "workbook keeps them.")},
        {ExportFormat::Json, u".json"_s, Message("ExportDialog", "JSON"),
         Message("ExportDialog", "The headings, rows and counters, for another program to read.")},
        {ExportFormat::Counters, u"-counters.json"_s, Message("ExportDialog", "Counters"),
         Message("ExportDialog", "Hadoop's counters at the end of the job, as JSON.")},
        {ExportFormat::Stages, u"-stages.json"_s, Message("ExportDialog", "Stages"),
         Message("ExportDialog", "The records in every spill, map output and reduce group, as JSON.")},
        {PictureFormat::Png, u".png"_s, Message("ExportDialog", "This step as PNG"),
         Message("ExportDialog", "The step that the window shows, with its narration, for a report or a slide."),
         Message("ExportDialog", "Animation")},
        {PictureFormat::Svg, u".svg"_s, Message("ExportDialog", "This step as SVG"),
         Message("ExportDialog", "The step that the window shows, as a drawing that stays sharp at any size.")},
        {PictureFormat::Pdf, u".pdf"_s, Message("ExportDialog", "PDF slides"),
         Message("ExportDialog", "The tour, ready to present, with the job’s settings and questions for the class.")},
        {PictureFormat::Gif, u".gif"_s, Message("ExportDialog", "GIF animation"),
         Message("ExportDialog", "A loop for a web page or a chat. It suits a short part, such as one phase.")},
        {PictureFormat::Mp4, u".mp4"_s, Message("ExportDialog", "MP4 video"),
         Message("ExportDialog", "The animation with its narration as captions, for any video player.")},
        {WebPageFormat(), u".html"_s, Message("ExportDialog", "Web page"),
         Message("ExportDialog", "One file that students play in a browser, on a laptop or a phone, with no network. "
                                 "It has all three languages, and shows the job's data and code.")},
        {ExportFormat::Hadoop, u"-hadoop"_s, Message("ExportDialog", "Hadoop project"),
         Message("ExportDialog",
                 "The job as a Maven project, with your Java as you wrote it, to hand in or to run on a cluster."),
         Message("ExportDialog", "Code")},
    };
    return choices;
}

} // namespace shufflescope
