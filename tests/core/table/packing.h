// Archives and workbooks made in memory.
#pragma once
#include <archive.h>
#include <archive_entry.h>

#include <string>
#include <vector>

namespace sx {

using Packed = std::vector<std::pair<std::string, std::string>>;  // names and contents

inline std::string packed(const Packed& files, int format = ARCHIVE_FORMAT_ZIP,
                          int filter = ARCHIVE_FILTER_NONE) {
  archive* out = archive_write_new();
  archive_write_set_format(out, format);
  archive_write_add_filter(out, filter);
  archive_write_set_bytes_in_last_block(out, 1);
  std::string bytes;
  const auto append = [](archive*, void* to, const void* data, size_t size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_open(out, &bytes, nullptr, append, nullptr);
  for (const auto& [name, contents] : files) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_size(entry, std::ssize(contents));
    archive_write_header(out, entry);
    archive_write_data(out, contents.data(), contents.size());
    archive_entry_free(entry);
  }
  archive_write_free(out);
  return bytes;
}

// One sheet, whose style 1 is a date and time.
inline std::string xlsx_of(const std::string& rows, const std::string& properties = "") {
  return packed(
      {{"xl/workbook.xml",
        "<workbook>" + properties + R"(<sheets><sheet name="S" r:id="a"/></sheets></workbook>)"},
       {"xl/_rels/workbook.xml.rels",
        R"(<Relationships><Relationship Id="a" Type="x/worksheet" Target="s.xml"/>)"
        R"(<Relationship Id="b" Type="x/styles" Target="/xl/t.xml"/></Relationships>)"},
       {"xl/t.xml", R"(<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>)"},
       {"xl/s.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}});
}

inline std::string ods_of(const std::string& rows) {
  return packed({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                 {"content.xml",
                  R"(<office:body><table:table table:name="S">)" + rows + "</table:table></office:body>"}});
}

}  // namespace sx
