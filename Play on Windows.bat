@echo off
rem Double-click this in Explorer.
setlocal
title Hayloft
if not exist "%~dp0scripts\bootstrap.py" (
    echo Unpack the whole ZIP file first: right-click it and choose Extract All.
    goto failed
)
for %%P in ("py -3" "python" "python3") do (
    call %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && (
        set "HAYLOFT_PYTHON=%%~P"
        goto found
    )
)
echo Hayloft needs Python 3.11 or later. Get it from https://www.python.org/downloads/ and try again.
goto failed

:found
%HAYLOFT_PYTHON% "%~dp0scripts\bootstrap.py" play %*
if %errorlevel% equ 0 exit /b 0

:failed
pause
exit /b 1
