<?xml version="1.0" encoding="utf-8"?>
<!-- Panda3D's own manifest has no orientation and no permissions, and this replaces it whole. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="$application_id"
    android:versionCode="$android_version_code"
    android:versionName="$version"
    android:installLocation="auto">
  <uses-sdk android:minSdkVersion="$android_min_sdk_version" android:targetSdkVersion="$android_target_sdk_version" />
  <uses-permission android:name="android.permission.VIBRATE" />
  <uses-permission android:name="android.permission.INTERNET" />
  <uses-feature android:glEsVersion="0x00020000" android:required="true" />
  <uses-feature android:name="android.hardware.audio.output" android:required="false" />
  <application
      android:label="Spades"
      android:icon="@mipmap/ic_launcher"
      android:isGame="true"
      android:appCategory="game"
      android:debuggable="false"
      android:extractNativeLibs="false"
      android:hardwareAccelerated="true">
    <activity
        android:name="org.panda3d.android.PythonActivity"
        android:label="Spades"
        android:theme="@android:style/Theme.NoTitleBar.Fullscreen"
        android:screenOrientation="sensorLandscape"
        android:configChanges="layoutDirection|locale|grammaticalGender|fontScale|fontWeightAdjustment|orientation|uiMode|screenLayout|screenSize|smallestScreenSize|keyboard|keyboardHidden|navigation"
        android:launchMode="singleInstance"
        android:alwaysRetainTaskState="true"
        android:preferMinimalPostProcessing="true"
        android:exported="true">
      <meta-data android:name="android.app.lib_name" android:value="spades" />
      <meta-data android:name="org.panda3d.android.BLOB_RESOURCE" android:resource="@raw/spades.so" />
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
