"""Small workbooks, written in memory."""

import io
import zipfile

import openpyxl


def xlsx(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def packed(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods_row(cells, down=1, across=1):
    inside = "".join(
        f'<table:table-cell table:number-columns-repeated="{across}" office:value-type="string">'
        f"<text:p>{cell}</text:p></table:table-cell>"
        for cell in cells
    )
    padding = '<table:table-cell table:number-columns-repeated="1022"/>'
    return f'<table:table-row table:number-rows-repeated="{down}">{inside}{padding}</table:table-row>'


def ods(*rows):
    table = f'<table:table table:name="A">{"".join(rows)}{ods_row([], down=1_048_000)}</table:table>'
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )
