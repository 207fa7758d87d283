ws_module(store history.cpp presets.cpp recipe.cpp recovery.cpp session.cpp workbook.cpp worksheet.cpp)
