@echo off
rem With no arguments this starts the referee and opens it. With arguments it is the `referee` command.
if "%~1"=="" goto launch
"%~dp0python\python.exe" -m referee %*
exit /b %errorlevel%

:launch
start "" "%~dp0python\pythonw.exe" -m referee launch
