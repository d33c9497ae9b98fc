#include "core/table/formats/unread.h"

#include <QRegularExpression>

#include "core/notes/formats.h"
#include "core/table/decode.h"

namespace sx {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view start;
  const char* format;
  const Code* remedy;
  const char* function = "";  // of pandas, which reads it
};

constexpr std::array kSignatures{
    Signature{"PAR1\x15", "Parquet", &say::kConvertInPandas, "read_parquet"},
    Signature{"ARROW1\0"sv, "Feather (Arrow)", &say::kConvertInPandas, "read_feather"},
    Signature{"FEA1\0"sv, "Feather", &say::kConvertInPandas, "read_feather"},
    Signature{"ORC\n\x06", "ORC", &say::kConvertInPandas, "read_orc"},
    Signature{"\x89HDF", "HDF5", &say::kConvertInPandas, "read_hdf"},
    Signature{"<stata_dta>", "Stata", &say::kConvertInPandas, "read_stata"},
    Signature{"$FL2@", "SPSS", &say::kConvertInPandas, "read_spss"},
    Signature{"$FL3@", "SPSS", &say::kConvertInPandas, "read_spss"},
    Signature{"\0\0\0\0\0\0\0\0\0\0\0\0\xC2\xEA\x81\x60"sv, "SAS", &say::kConvertInPandas, "read_sas"},
    Signature{"HEADER RECORD*******", "SAS", &say::kConvertInPandas, "read_sas"},
    Signature{"\x80\x04\x95", "Python pickle", &say::kExportFromMaker},
    Signature{"\x80\x05\x95", "Python pickle", &say::kExportFromMaker},
    Signature{"\x93NUMPY", "NumPy", &say::kExportFromMaker},
    Signature{"MATLAB 5.0 MAT", "MATLAB", &say::kExportFromMaker},
    Signature{"MATLAB 7.3 MAT", "MATLAB", &say::kExportFromMaker},
    Signature{"X\n\0\0\0"sv, "R", &say::kExportFromMaker},
    Signature{"RDX2\nX", "R", &say::kExportFromMaker},
    Signature{"RDX3\nX", "R", &say::kExportFromMaker},
    Signature{"SQLite format 3\0"sv, "SQLite", &say::kExportFromMaker},
    Signature{"\0\1\0\0Standard "sv, "Access", &say::kExportFromMaker},
    Signature{"Obj\1", "Avro", &say::kExportFromMaker},
    Signature{"\x09\0\4\0"sv, "Excel 2", &say::kSaveAsXlsx},
    Signature{"\x09\2\6\0"sv, "Excel 3", &say::kSaveAsXlsx},
    Signature{"\x09\4\6\0"sv, "Excel 4", &say::kSaveAsXlsx},
    Signature{"7z\xBC\xAF", "7-Zip", &say::kUnpackFirst},
    Signature{"Rar!\x1A", "RAR", &say::kUnpackFirst},
    Signature{"\x28\xB5\x2F\xFD", "Zstandard", &say::kUnpackFirst},
    Signature{"\x1F\x9D", "compress (.Z)", &say::kUnpackFirst},
    Signature{"%PDF-", "PDF", &say::kCopyCells},
    Signature{"\x89PNG", "PNG", &say::kNoTableInPicture},
    Signature{"\xFF\xD8\xFF", "JPEG", &say::kNoTableInPicture}};

}  // namespace

void refuse_unread_format(std::string_view bytes) {
  for (const Signature& known : kSignatures)
    if (bytes.starts_with(known.start))
      throw Error(*known.remedy, QString(known.format), QString(known.function));
  static const QRegularExpression json(R"(^(\[\s*[{[]|\{\s*"[^"\n]*"\s*:))");
  static const QRegularExpression html(R"(^(<\?xml[^>]*>\s*)?<(!doctype html|html|table)\b)",
                                       QRegularExpression::CaseInsensitiveOption);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  const QString start = to_text(trimmed(bytes.substr(0, 500)));
  if (start.contains(json)) throw Error(say::kConvertInPandas, QString("JSON"), QString("read_json"));
  if (start.contains(html)) throw Error(say::kWebPage);
  if (start.startsWith("<?xml"))
    throw Error(start.contains("office", Qt::CaseInsensitive) || start.contains("Excel")
                    ? say::kSaveAsXlsx
                    : say::kExportFromMaker,
                QString("XML"));
  if (start.startsWith("version https://git-lfs")) throw Error(say::kLfsPointer);
}

void refuse_unread_package(const std::vector<Member>& members) {
  for (const Member& member : members) {
    if (member.name == "xl/workbook.bin") throw Error(say::kSaveAsXlsx, QString("Excel binary (.xlsb)"));
    if (member.name == "Index/Document.iwa") throw Error(say::kExportFromMaker, QString("Apple Numbers"));
    if (member.name == "word/document.xml") throw Error(say::kCopyCells, QString("Word"));
    if (member.name == "META-INF/manifest.xml") throw Error(say::kCopyCells, QString("OpenDocument"));
  }
}

}  // namespace sx
