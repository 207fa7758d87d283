ws_module(store history.cpp presets.cpp recipe.cpp session.cpp workbook.cpp worksheet.cpp)
